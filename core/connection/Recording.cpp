#include "core/connection/Recording.h"

namespace dryfire {

Result<AimRecording> recordInUnreal(const QString &gameFolder, const Progress &progress)
{
    // Nobody can tell in which of them Play will be pressed.
    if (RunningEditor::allOf(gameFolder).size() > 1)
        return failure({{}, {}, "Several Unreal editors have this game open.", "Close all but one to record."});
    const Patience patience{.toFinish = std::chrono::hours(1)};
    return readAnswer(askAnyEditor(gameFolder, "record", Json::object(), patience, progress),
                      [](const JsonNode &answer) {
                          AimRecording recording;
                          for (const JsonNode &sample : answer["samples"].items()) {
                              const std::vector<JsonNode> numbers = sample.items();
                              recording.push_back({numbers.at(0).number(),
                                                   {numbers.at(1).number(), numbers.at(2).number()},
                                                   numbers.at(3).number() != 0});
                          }
                          return recording;
                      });
}

} // namespace dryfire
