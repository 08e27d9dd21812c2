#include "core/unreal/package/Package.h"

#include "core/files/FileException.h"
#include "core/model/Limits.h"
#include "core/model/Names.h"

#include <algorithm>

namespace dryfire::unreal {
namespace {

ObjectRef findOrAddImport(std::vector<Import> &imports, const Import &wanted)
{
    const auto found = std::ranges::find_if(imports, [&](const Import &import) {
        return import.outer == wanted.outer && equalIgnoringCase(import.name.text(), wanted.name.text());
    });
    const auto index = std::size_t(found - imports.begin());
    if (found == imports.end())
        imports.push_back(wanted);
    imports[index].isUsedInGame = true;
    return ObjectRef::toImport(index);
}

} // namespace

const Name &Package::nameOf(ObjectRef object) const
{
    static const Name none;
    if (object.isNull())
        return none;
    return object.isImport() ? imports[object.index()].name : exports[object.index()].name;
}

ObjectRef Package::outerOf(ObjectRef object) const
{
    if (object.isNull())
        return {};
    return object.isImport() ? imports[object.index()].outer : exports[object.index()].outer;
}

std::string Package::pathOf(ObjectRef object) const
{
    std::string path = nameOf(object).text();
    int depth = 0;
    for (ObjectRef outer = outerOf(object); !outer.isNull(); outer = outerOf(outer)) {
        if (++depth > limits::nesting)
            throw FileException({}, "Its objects contain one another: the file is damaged.",
                                "Get the file again from version control.");
        path.insert(0, nameOf(outer).text() + '.');
    }
    return path;
}

ObjectRef Package::importObject(std::string_view packagePath, std::string_view objectName,
                                std::string_view classPackage, std::string_view className)
{
    const ObjectRef outer =
        findOrAddImport(imports, {Name("/Script/CoreUObject"), Name("Package"), {}, Name(packagePath)});
    return findOrAddImport(imports, {Name(classPackage), Name(className), outer, Name(objectName)});
}

} // namespace dryfire::unreal
