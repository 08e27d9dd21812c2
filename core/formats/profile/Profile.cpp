#include "core/formats/profile/Profile.h"

#include "core/files/FileException.h"
#include "core/files/Files.h"
#include "core/files/Text.h"
#include "core/files/text/JsonLines.h"
#include "core/formats/profile/ProfileJson.h"

#include <QFileInfo>
#include <fmt/format.h>

#include <algorithm>

namespace dryfire {

bool Profile::has(Words kind, const QString &text) const
{
    const auto patterns = words.find(kind);
    return patterns != words.end() && std::ranges::any_of(patterns->second, [&](const QRegularExpression &pattern) {
               return pattern.match(text).hasMatch();
           });
}

const Profile &shippedProfile()
{
    static const Profile shipped = [] {
        Profile profile;
        for (const char *path : {":/profiles/engine.json", ":/profiles/lyra.json", ":/profiles/control-shakes.json"}) {
            if (const Result<> added =
                    readTextFile(path).and_then([&](const QString &text) { return addProfile(profile, text, path); });
                !added)
                qFatal("%s", added.error().message().c_str());
        }
        return profile;
    }();
    return shipped;
}

QString profileFileOf(const QString &gameFolder)
{
    return childOf(childOf(gameFolder, "Config"), "Dryfire.json");
}

Result<Profile> profileOfGame(const QString &gameFolder)
{
    Profile profile = shippedProfile();
    const QString path = profileFileOf(gameFolder);
    if (gameFolder.isEmpty() || !QFileInfo::exists(path))
        return profile;
    return readTextFile(path).and_then([&](const QString &text) { return addProfile(profile, text, path); }).map([&] {
        return profile;
    });
}

Result<> addProfile(Profile &profile, const QString &text, const QString &path)
{
    return catchErrors(path, [&] { return parseJson(text); }).and_then([&](const Json &json) {
        const auto read = [&] {
            readProfile(JsonNode(json), profile);
            return true;
        };
        return catchErrors(path, read).map([](bool) {}).map_error([&](Error error) {
            error.place = fmt::format("line {}{}{}", lineOfPlace(text, error.place), error.place.empty() ? "" : ", ",
                                      error.place);
            return error;
        });
    });
}

} // namespace dryfire
