#include "core/discovery/ClimbingEvidence.h"

#include "core/discovery/InputFiles.h"
#include "core/unreal/NameWords.h"
#include "core/unreal/objects/PackageStore.h"

#include <QFileInfo>

namespace dryfire {

const QStringList &ClimbingEvidence::namesInGame(const GameFolder &game) const
{
    if (m_namesInGame)
        return *m_namesInGame;
    std::vector<std::string> names = m_actions;
    names.insert(names.end(), game.source().namesInCode().begin(), game.source().namesInCode().end());
    // An animation or a mesh of that name proves nothing, so only input actions and abilities count among the assets.
    static const QRegularExpression inputOrAbility("^(IA|GA)_|Ability|Input",
                                                   QRegularExpression::CaseInsensitiveOption);
    for (const QString &file : packageFilesOf(game)) {
        if (const QString name = QFileInfo(file).completeBaseName(); name.contains(inputOrAbility))
            names.push_back(name.toStdString());
    }
    m_namesInGame.emplace();
    for (const std::string &name : names) {
        if (const QString words = spokenName(name);
            m_profile.has(Words::Vault, words) || m_profile.has(Words::WallClimb, words))
            m_namesInGame->push_back(words);
    }
    return *m_namesInGame;
}

bool ClimbingEvidence::speaksFor(const unreal::Object &character, Words move) const
{
    QStringList names = namesInGame(character.package().store->game());
    for (const unreal::Object &blueprint : character.lineage().blueprints) {
        for (const unreal::Object &child : blueprint.children())
            names.push_back(spokenName(child.name()));
    }
    return std::ranges::any_of(names, [&](const QString &name) { return m_profile.has(move, name); });
}

} // namespace dryfire
