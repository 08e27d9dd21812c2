#include "core/unreal/Redirects.h"

#include "core/files/Text.h"
#include "core/model/Names.h"
#include "core/unreal/ObjectText.h"

#include <QRegularExpression>

namespace dryfire::unreal {

namespace {

constexpr auto redirectSection = "CoreRedirects";

TopLevelName topLevelNameIn(const QString &path)
{
    return {path.section(u'.', 0, -2).toStdString(), path.section(u'.', -1).toStdString()};
}

/// A module may be named with or without /Script/.
QString packageOfModule(const QString &name)
{
    return name.startsWith(u'/') ? name : "/Script/" + name;
}

std::string afterScope(const std::string &value)
{
    return value.substr(value.rfind(':') + 1);
}

} // namespace

void Redirects::add(const IniFile &ini)
{
    const auto linesOf = [&](const QString &section, const QString &key) {
        std::vector<TextFields> lines;
        std::ranges::transform(ini.values(section, key), std::back_inserter(lines), parseStructText);
        return lines;
    };
    for (const TextFields &line : linesOf("/Script/Engine.Engine", "ActiveGameNameRedirects"))
        addPackage(packageOfModule(line["OldGameName"]), packageOfModule(line["NewGameName"]));
    for (const TextFields &line : linesOf("/Script/Engine.Engine", "ActiveClassRedirects"))
        addObject(line["OldClassName"], line["NewClassName"]);
    for (const TextFields &line : linesOf(redirectSection, "PackageRedirects")) {
        if (line["MatchSubstring"].compare("true", Qt::CaseInsensitive) != 0)
            addPackage(line["OldName"], line["NewName"]);
        else if (!line["OldName"].isEmpty() && !line["NewName"].isEmpty())
            m_pathParts.push_back({line["OldName"], line["NewName"]});
    }
    for (const char *key : {"ClassRedirects", "StructRedirects", "EnumRedirects", "ObjectRedirects"}) {
        for (const TextFields &line : linesOf(redirectSection, key)) {
            addObject(line["OldName"], line["NewName"]);
            addEnumValues(line["OldName"], line["ValueChanges"]);
        }
    }
    for (const TextFields &line : linesOf(redirectSection, "PropertyRedirects")) {
        if (!line["NewName"].isEmpty())
            m_properties.emplace(lowerCase(topLevelNameIn(line["OldName"]).name),
                                 Rename{line["OldName"].section(u'.', -2, -2).toStdString(),
                                        {{}, topLevelNameIn(line["NewName"]).name}});
    }
}

void Redirects::addPackage(const QString &from, const QString &to)
{
    if (!to.isEmpty())
        m_packages[lowerCase(from.toStdString())] = to.toStdString();
}

void Redirects::addObject(const QString &from, const QString &to)
{
    if (const TopLevelName old = topLevelNameIn(from); !to.isEmpty())
        m_objects.emplace(lowerCase(old.name), Rename{old.package, topLevelNameIn(to)});
}

void Redirects::addEnumValues(const QString &type, const QString &changes)
{
    static const QRegularExpression pair(R"re(\(\s*"([^"]+)"\s*,\s*"([^"]+)"\s*\))re");
    for (const QRegularExpressionMatch &match : pair.globalMatch(changes))
        m_enumValues.emplace(lowerCase(afterScope(match.captured(1).toStdString())),
                             Rename{topLevelNameIn(type).name, {{}, afterScope(match.captured(2).toStdString())}});
}

std::string Redirects::package(const std::string &path) const
{
    if (const auto found = m_packages.find(lowerCase(path)); found != m_packages.end())
        return found->second;
    for (const auto &[from, to] : m_pathParts) {
        if (QString text = toQString(path); text.contains(from, Qt::CaseInsensitive))
            return text.replace(from, to, Qt::CaseInsensitive).toStdString();
    }
    return path;
}

TopLevelName Redirects::object(const TopLevelName &old) const
{
    const std::string moved = package(old.package);
    for (auto [each, end] = m_objects.equal_range(lowerCase(old.name)); each != end; ++each) {
        const auto &[owner, to] = each->second;
        if (owner.empty() || equalIgnoringCase(owner, old.package) || equalIgnoringCase(owner, moved))
            return {to.package.empty() ? moved : package(to.package), to.name};
    }
    return {moved, old.name};
}

std::string Redirects::presentNameOf(const std::string &type) const
{
    const auto found = m_objects.find(lowerCase(type));
    return found == m_objects.end() ? type : found->second.to.name;
}

std::string Redirects::property(const std::string &name, const std::function<bool(const std::string &)> &isOwner) const
{
    for (auto [each, end] = m_properties.equal_range(lowerCase(name)); each != end; ++each) {
        if (const auto &[owner, to] = each->second; owner.empty() || isOwner(owner) || isOwner(presentNameOf(owner)))
            return to.name;
    }
    return name;
}

std::string Redirects::enumValue(const std::string &type, const std::string &value) const
{
    for (auto [each, end] = m_enumValues.equal_range(lowerCase(afterScope(value))); each != end; ++each) {
        if (const auto &[owner, to] = each->second; owner == type || value.starts_with(owner + "::"))
            return value.substr(0, value.rfind(':') + 1) + to.name;
    }
    return value;
}

} // namespace dryfire::unreal
