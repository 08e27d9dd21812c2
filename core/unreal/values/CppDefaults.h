#pragma once

#include "core/unreal/GameFolder.h"

#include <map>

namespace dryfire::unreal {

/// What a plain search of a game's source code can tell about the defaults of its classes. It understands only
/// literals, so its answers are suggestions. The files are read when the first question is asked.
class CppDefaults
{
public:
    explicit CppDefaults(const GameFolder &game)
        : m_game(game)
    {
    }

    /// The class is named without its A or U. The last assignment in its constructor counts, then a default in its
    /// header, and then the same of its parents.
    std::optional<double> numberOf(const std::string &className, const std::string &property);
    std::optional<std::string> collisionPresetOf(const std::string &className);

private:
    struct ClassText
    {
        QString parent;
        QString declaration;
        QString constructor;
    };

    void readSources();
    void addSource(const QString &text);
    /// The first group of the last match, in the nearest class that has one.
    QString findLast(const std::string &className, const QString &inConstructor, const QString &inDeclaration);

    const GameFolder &m_game;
    std::optional<std::map<QString, ClassText>> m_classes;
};

} // namespace dryfire::unreal
