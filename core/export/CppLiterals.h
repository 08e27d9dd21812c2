#pragma once

#include "core/mechanics/GameData.h"

#include <map>
#include <string>

namespace dryfire {

/// Writes the mechanics' values as C++ expressions. Each member is initialised by its name, so a header that was
/// exported earlier keeps its meaning when a struct gains a member.
class CppLiterals
{
public:
    /// Pointers to this curve are written as the address of this variable. Other pointers are written as null.
    void nameCurve(const VectorCurve &curve, const std::string &variable) { m_curveNames[&curve] = variable; }

    /// Only letters, digits and a few marks are written as they are, so no name can end the string.
    static std::string ofText(const std::string &text);

    std::string of(const VectorCurve &curve) const;
    std::string of(const VectorCurve *curve) const;
    std::string of(const Rotator &value) const;
    std::string of(const ControlShake &value) const;
    std::string of(const GameWeapon &value) const;
    std::string of(const GameAimPunch &value) const;
    std::string of(const ProjectileSettings &value) const;
    std::string of(const ClimbSettings &value) const;
    std::string of(const GameSpawner &value) const;

private:
    class Writer;

    std::map<const VectorCurve *, std::string> m_curveNames;
};

} // namespace dryfire
