#include "core/connection/RunningEditor.h"

#include "core/files/FileSystem.h"
#include "core/files/FileWrites.h"
#include "core/files/Files.h"

#include <QDateTime>
#include <QDeadlineTimer>
#include <QDir>
#include <QThread>
#include <QUuid>

namespace dryfire {

namespace {

/// It is PROTOCOL in dryfire_exchange.py.
constexpr int helperProtocol = 1;

Result<Json> readExchanged(const QString &path)
{
    return readTextFile(path).and_then(
        [&](const QString &text) { return catchErrors(path, [&] { return parseJson(text); }); });
}

tl::unexpected<Error> editorFailure(const std::string &problem, const std::string &remedy)
{
    return failure({{}, {}, problem, remedy});
}

} // namespace

std::vector<RunningEditor> RunningEditor::allOf(const QString &gameFolder)
{
    std::vector<RunningEditor> editors;
    const QDir exchange(childOf(gameFolder, "Saved") + "/Dryfire/Editors");
    for (const QFileInfo &folder : exchange.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (const RunningEditor editor(folder.filePath()); editor.state() != State::Gone)
            editors.push_back(editor);
    }
    return editors;
}

RunningEditor::State RunningEditor::state() const
{
    constexpr qint64 freshMilliseconds = 3000;
    const QFileInfo heartbeat(m_folder + "/heartbeat.json");
    const bool isFresh = heartbeat.exists()
        && std::abs(heartbeat.lastModified().msecsTo(QDateTime::currentDateTimeUtc())) < freshMilliseconds;
    // A lock does not reach across every file system, so a fresh heartbeat counts too.
    if (const QString held = m_folder + "/running";
        !isFresh && !(QFileInfo::exists(held) && isHeldByAnotherProgram(held)))
        return State::Gone;
    if (const Result<Json> beat = readExchanged(heartbeat.filePath());
        beat && beat->is_object() && beat->value("protocol", Json()) != Json(helperProtocol))
        return State::Outdated;
    return isFresh ? State::Ready : State::Busy;
}

Result<> RunningEditor::awaitAnswer(const QString &stem, const Patience &patience, const Progress &progress) const
{
    constexpr int pollMilliseconds = 20;
    const QDeadlineTimer start(patience.toStart);
    const QDeadlineTimer finish(patience.toStart + patience.toFinish);
    for (; !QFileInfo::exists(stem + ".answer"); QThread::msleep(pollMilliseconds)) {
        if (progress && !progress(0))
            return editorFailure("The wait for Unreal was cancelled.", {});
        if (state() == State::Gone && !QFileInfo::exists(stem + ".answer"))
            return editorFailure("Unreal has closed or crashed.", "Start it again.");
        if (start.hasExpired() && QFile::remove(stem + ".request"))
            return editorFailure("Unreal does not answer.",
                                 "Bring it to the front, close any dialog, let it finish its work, and try again.");
        if (finish.hasExpired())
            return editorFailure("Unreal took the request and has not finished.", "See whether it shows a dialog.");
    }
    return {};
}

Result<Json> RunningEditor::ask(const std::string &verb, Json request, const Patience &patience,
                                const Progress &progress) const
{
    if (state() == State::Outdated)
        return editorFailure("Unreal runs the helper of another version of Dryfire.",
                             "Connect to Unreal again, and then restart Unreal.");
    const QString stem = m_folder + u'/' + QUuid::createUuid().toString(QUuid::Id128);
    request["verb"] = verb;
    request["expires"] = double(QDateTime::currentMSecsSinceEpoch() + patience.toStart.count()) / 1000;
    const Result<Json> answer = writeFile(stem + ".request", QByteArray::fromStdString(request.dump()))
                                    .and_then([&] { return awaitAnswer(stem, patience, progress); })
                                    .and_then([&] { return readExchanged(stem + ".answer"); });
    // The helper also stops a recording when it finds that its request is gone.
    for (const char *suffix : {".request", ".taken", ".answer"})
        QFile::remove(stem + suffix);
    if (!answer || !answer->contains("problem"))
        return answer;
    return readAnswer(answer,
                      [](const JsonNode &refusal) {
                          return Error{{}, {}, refusal["problem"].text(), refusal["remedy"].text()};
                      })
        .and_then([](const Error &refusal) -> Result<Json> { return failure(refusal); });
}

Result<Json> askAnyEditor(const QString &gameFolder, const std::string &verb, const Json &request,
                          const Patience &patience, const Progress &progress)
{
    Result<Json> answer = editorFailure("Unreal is not running with this game and Dryfire's helper.",
                                        "Choose Unreal > Connect to Unreal, and then start Unreal.");
    for (const RunningEditor &editor :
         gameFolder.isEmpty() ? std::vector<RunningEditor>() : RunningEditor::allOf(gameFolder)) {
        answer = editor.ask(verb, request, patience, progress);
        if (answer || (progress && !progress(0)))
            break;
    }
    return answer;
}

} // namespace dryfire
