#pragma once

#include "core/files/text/JsonNode.h"
#include "core/model/Progress.h"

#include <QString>

#include <chrono>

namespace dryfire {

/// How long an editor is waited for.
struct Patience
{
    /// A request that has not been taken up by then is withdrawn, and is never carried out later.
    std::chrono::milliseconds toStart = std::chrono::seconds(15);
    std::chrono::milliseconds toFinish = std::chrono::minutes(3);
};

/// An Unreal editor that has the game open and runs the helper. The two exchange files in a folder of its own.
class RunningEditor
{
public:
    enum class State {
        Ready,
        /// It has not ticked for some seconds.
        Busy,
        /// It runs the helper of another version of Dryfire.
        Outdated,
        Gone,
    };

    static std::vector<RunningEditor> allOf(const QString &gameFolder);

    State state() const;
    /// Blocks until the helper has answered. A refusal, silence, a crash and cancelling are all errors.
    Result<Json> ask(const std::string &verb, Json request, const Patience &patience,
                     const Progress &progress = {}) const;

private:
    explicit RunningEditor(QString folder)
        : m_folder(std::move(folder))
    {
    }

    Result<> awaitAnswer(const QString &stem, const Patience &patience, const Progress &progress) const;

    QString m_folder;
};

/// Asks each of a game's editors until one answers. It fails if none is running.
Result<Json> askAnyEditor(const QString &gameFolder, const std::string &verb, const Json &request,
                          const Patience &patience, const Progress &progress);

/// Makes something of an answer, and turns one that is not as expected into an error.
template <typename Read>
auto readAnswer(const Result<Json> &answer, const Read &read)
{
    return answer.and_then(
        [&](const Json &json) { return catchErrors("Unreal's answer", [&] { return read(JsonNode(json)); }); });
}

} // namespace dryfire
