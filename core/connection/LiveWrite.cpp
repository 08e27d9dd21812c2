#include "core/connection/LiveWrite.h"

#include "core/analysis/Wording.h"
#include "core/files/FileSystem.h"
#include "core/files/Text.h"

#include <fmt/format.h>

namespace dryfire {

bool EditorOutcome::isSound() const
{
    return !notReloaded && std::ranges::count(values, Confirmation::State::Different, &Confirmation::state) == 0;
}

std::string EditorOutcome::describe() const
{
    if (editors == 0)
        return {};
    if (notReloaded)
        return fmt::format("The files on disk are the new ones, but Unreal may still hold the old ones, and would undo "
                           "the change by saving them. {}",
                           notReloaded->message());
    const auto count = [this](Confirmation::State state) {
        return std::ranges::count(values, state, &Confirmation::state);
    };
    if (const auto different = count(Confirmation::State::Different); different > 0)
        return fmt::format("Unreal has reloaded the files, but differs in {} of {}. Restart it without saving them and "
                           "look at that, or restore.",
                           different, counted(std::ssize(values), "value"));
    const auto confirmed = count(Confirmation::State::Confirmed);
    if (confirmed == 0)
        return "Unreal has reloaded the files, and no value could be checked.";
    return confirmed == std::ssize(values)
        ? fmt::format("Unreal has the change: it confirmed {}.", counted(confirmed, "value"))
        : fmt::format("Unreal has reloaded the files. It confirmed {}, and {} could not be checked.",
                      counted(confirmed, "value"), std::ssize(values) - confirmed);
}

LiveWrite::LiveWrite(const OpenedProject &opened, const LinkedGame &game, const QStringList &files, Patience patience,
                     Waiter waiter)
    : m_project(opened.project)
    , m_folder(game.folder())
    , m_patience(patience)
    , m_waiter(std::move(waiter))
{
    if (!m_folder || files.isEmpty())
        return;
    m_editors = RunningEditor::allOf(m_folder->path());
    for (const QString &file : files)
        m_files.push_back({{"path", file.toStdString()},
                           {"package", file.endsWith(".uasset", Qt::CaseInsensitive) ? m_folder->packageAt(file) : ""},
                           {"is_new", !QFileInfo::exists(file)}});
    // The project is saved along with the game, and may be under the same source control.
    if (const QFileInfo own(opened.source.path); own.exists() && isReadOnly(own))
        m_files.push_back({{"path", own.absoluteFilePath().toStdString()}, {"package", ""}, {"is_new", false}});
}

Result<Json> LiveWrite::ask(const RunningEditor &editor, const std::string &verb) const
{
    Result<Json> answer = failure({{}, {}, "The wait for Unreal ended without an answer.", {}});
    m_waiter([&](const Progress &progress) { answer = editor.ask(verb, {{"files", m_files}}, m_patience, progress); });
    return answer;
}

Result<> LiveWrite::check() const
{
    for (const RunningEditor &editor : m_editors) {
        if (const Result<Json> answer = ask(editor, "check"); !answer)
            return failure(answer.error());
    }
    return {};
}

void LiveWrite::reload(std::span<const RunningEditor> editors, EditorOutcome &outcome) const
{
    for (const RunningEditor &editor : editors) {
        const Result<std::vector<std::string>> tasks = readAnswer(ask(editor, "reload"), [](const JsonNode &answer) {
            return answer["left_to_do"].value().get<std::vector<std::string>>();
        });
        if (tasks)
            outcome.leftToDo.insert(outcome.leftToDo.end(), tasks->begin(), tasks->end());
        else
            outcome.notReloaded = tasks.error();
    }
}

void LiveWrite::confirm(const GameWrites &written, EditorOutcome &outcome) const
{
    // An apply also records what had agreed all along, which is no news to Unreal.
    std::vector<Agreement> changed = written.agreements;
    std::erase_if(changed, [&](const Agreement &made) {
        return !made.isInherited && !written.gameFiles.contains(m_folder->fileOf(made.address.package), caseOfPaths);
    });
    const std::vector<ExpectedValue> expected =
        LinkedGame::at(m_project, *m_folder)
            .and_then([&](const LinkedGame &game) {
                return catchErrors(m_folder->path(), [&] { return expectedValuesOf(changed, game); });
            })
            .value_or(std::vector<ExpectedValue>());
    for (const RunningEditor &editor : m_editors) {
        Result<std::vector<Confirmation>> found = failure({});
        m_waiter([&](const Progress &progress) { found = readBack(editor, expected, m_patience, progress); });
        for (std::size_t index = 0; index < expected.size(); ++index) {
            const Confirmation each = found
                ? (*found)[index]
                : Confirmation{expected[index].label, Confirmation::State::NotCheckable, found.error().message()};
            if (index == outcome.values.size())
                outcome.values.push_back(each);
            else if (each.state > outcome.values[index].state)
                outcome.values[index] = each;
        }
    }
}

Result<LiveWrites> LiveWrite::run(const std::function<Result<GameWrites>()> &write) const
{
    EditorOutcome outcome{m_editors.size()};
    // No editor should let go of anything if another is going to refuse.
    Result<> isFree = m_editors.size() > 1 ? check() : Result<>();
    std::size_t released = 0;
    while (isFree && released < m_editors.size()) {
        isFree = readAnswer(ask(m_editors[released], "release"), [](const JsonNode &answer) {
                     return answer["checked_out"].value().get<std::vector<std::string>>();
                 }).map([&](const std::vector<std::string> &files) {
            std::ranges::transform(files, std::back_inserter(outcome.checkedOut), toQString);
            ++released;
        });
    }
    const Result<GameWrites> written = isFree.and_then(write);
    reload(std::span(m_editors).first(released), outcome);
    if (!written)
        return failure(written.error());
    if (hasEditors() && !outcome.notReloaded)
        confirm(*written, outcome);
    const auto isConfig = [](const QString &file) { return file.endsWith(".ini", Qt::CaseInsensitive); };
    if (hasEditors() && std::ranges::any_of(written->gameFiles, isConfig))
        outcome.leftToDo.emplace_back(
            "Restart Unreal before you save the data asset there. It reads gameplay tags only when it starts.");
    return LiveWrites{*written, outcome};
}

QStringList filesOfApply(const ApplyPlan &plan)
{
    QStringList files;
    std::ranges::transform(plan.files, std::back_inserter(files), &PlannedFile::path);
    return files;
}

QStringList filesOfRestore(const std::vector<Journal> &applies, std::optional<int> backTo)
{
    QStringList files;
    if (backTo && std::ranges::count(applies, *backTo, &Journal::number) == 0)
        return files;
    for (const Journal &apply : applies) {
        std::ranges::transform(apply.files, std::back_inserter(files), &Journal::File::path);
        if (apply.number == backTo.value_or(apply.number))
            break;
    }
    files.removeDuplicates();
    return files;
}

} // namespace dryfire
