#include "core/unreal/source/CppSource.h"

#include "core/files/Files.h"
#include "core/model/Limits.h"
#include "core/unreal/source/CppParser.h"

#include <QDirIterator>
#include <fmt/format.h>

#include <algorithm>

namespace dryfire::unreal {

std::string SourceLine::describe() const
{
    return fmt::format("{}, line {}", QFileInfo(file).fileName().toStdString(), line);
}

void CppSource::addFolders(const QStringList &folders)
{
    for (const char *pattern : {"*.h", "*.cpp"}) {
        QStringList files;
        for (const QString &folder : folders) {
            for (QDirIterator file(folder, {pattern}, QDir::Files, QDirIterator::Subdirectories); file.hasNext();)
                files.push_back(file.next());
        }
        files.removeIf([](const QString &file) { return file.contains("/ThirdParty/"); });
        files.sort();
        for (const QString &file : std::as_const(files))
            addText(readTextFile(file, LostLetters::Allow).value_or(QString()).toStdString(), file);
    }
}

void CppSource::addText(std::string_view text, const QString &file)
{
    CppParser(*this, file).parse(tokenizeCpp(text));
}

const CppClass *CppSource::findStruct(const std::string &fullName) const
{
    const auto found = m_classes.find(fullName);
    return found == m_classes.end() ? nullptr : &found->second;
}

const CppClass *CppSource::findClass(const std::string &name) const
{
    const CppClass *actor = findStruct('A' + name);
    return actor ? actor : findStruct('U' + name);
}

std::vector<const CppClass *> CppSource::lineageOf(const CppClass *type) const
{
    std::vector<const CppClass *> lineage;
    for (; type && std::ssize(lineage) < limits::chainLength; type = findStruct(type->parent))
        lineage.push_back(type);
    return lineage;
}

const CppMember *CppSource::findMember(const CppClass *type, const std::string &name) const
{
    for (const CppClass *each : lineageOf(type)) {
        if (const auto found = std::ranges::find(each->members, name, &CppMember::name); found != each->members.end())
            return &*found;
    }
    return nullptr;
}

std::optional<CppDefault> CppSource::defaultOf(const CppClass *type, const std::string &path) const
{
    const std::size_t slash = path.find('/');
    const std::string first = path.substr(0, slash);
    const CppMember *member = findMember(type, first);
    for (const CppClass *each : lineageOf(type)) {
        if (const auto found = each->defaults.find(path); found != each->defaults.end())
            return found->second;
        // A struct that is assigned as a whole has members that nobody can tell.
        if (const auto whole = each->defaults.find(first);
            whole != each->defaults.end() && member && !member->type.empty())
            return CppDefault{.place = whole->second.place};
    }
    if (!member)
        return std::nullopt;
    if (slash != std::string::npos)
        return defaultOf(findStruct(member->type), path.substr(slash + 1));
    if (const auto zero = m_zeroEnumerators.find(member->type); zero != m_zeroEnumerators.end())
        return CppDefault{{}, zero->second, member->place};
    return tagTypeOfCppNumber(member->type).empty() ? std::nullopt : std::optional(CppDefault{0, {}, member->place});
}

std::optional<CppDefault> CppSource::valueAtStart(const CppClass *type, const std::string &path) const
{
    for (const CppClass *each : lineageOf(type)) {
        if (const auto found = each->atStart.find(path); found != each->atStart.end())
            return found->second.number ? std::optional(found->second) : std::nullopt;
    }
    return std::nullopt;
}

std::optional<CppDefault> CppSource::defaultOfComponent(const CppClass *actor, const std::string &component,
                                                        const std::string &path) const
{
    std::string holder = component == "CharMoveComp" ? "GetCharacterMovement"
        : component == "CollisionCylinder"           ? "GetCapsuleComponent"
                                                     : component;
    for (const CppClass *each : lineageOf(actor)) {
        if (const auto made = each->subobjects.find(component); made != each->subobjects.end())
            holder = made->second;
    }
    return defaultOf(actor, holder + '/' + path);
}

std::string_view tagTypeOfCppNumber(const std::string &type)
{
    static const std::map<std::string, std::string_view> types{
        {"float", "FloatProperty"}, {"double", "DoubleProperty"}, {"bool", "BoolProperty"},
        {"int", "IntProperty"},     {"int32", "IntProperty"},     {"uint32", "UInt32Property"},
        {"int64", "Int64Property"}, {"int16", "Int16Property"},   {"uint16", "UInt16Property"},
        {"int8", "Int8Property"},   {"uint8", "ByteProperty"}};
    const auto found = types.find(type);
    return found == types.end() ? std::string_view() : found->second;
}

} // namespace dryfire::unreal
