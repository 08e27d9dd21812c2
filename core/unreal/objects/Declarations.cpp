#include "core/unreal/objects/Declarations.h"

#include "core/unreal/objects/PackageStore.h"

#include <map>

namespace dryfire::unreal {

namespace {

PropertyType typeOfNumber(const std::string &category, const std::string &subCategory)
{
    static const std::map<std::string, const char *> types{{"bool", "BoolProperty"},
                                                           {"int", "IntProperty"},
                                                           {"int64", "Int64Property"},
                                                           {"float", "FloatProperty"},
                                                           {"double", "DoubleProperty"}};
    const auto found = types.find(category == "real" ? (subCategory == "float" ? subCategory : "double") : category);
    return found == types.end() ? PropertyType() : PropertyType{Name(found->second)};
}

bool namesOwnType(const std::string &category)
{
    return category == "struct" || category == "byte" || category == "enum";
}

/// `held` is the struct, the class or the enum that the type names.
void setType(Declaration &declared, const std::string &category, const std::string &subCategory, const Object &held)
{
    if (held && held.className() == "UserDefinedStruct")
        declared.structure = held;
    if (declared.isContainer)
        return;
    if (held && held.className() == "UserDefinedEnum")
        declared.enumeration = held;
    declared.type = declared.structure
        ? PropertyType{Name("StructProperty"), {{Name(held.name()), {{Name(held.package().path)}}}}}
        : typeOfNumber(category, subCategory);
}

} // namespace

Object blueprintOfClass(const Object &generatedClass)
{
    const std::string &name = generatedClass.name();
    return name.ends_with("_C") ? generatedClass.package().find(name.substr(0, name.size() - 2)) : Object();
}

std::vector<Declaration> variablesOf(const Object &object)
{
    std::vector<Declaration> variables;
    for (const Object &generatedClass : object.lineage().blueprints) {
        const Object blueprint = blueprintOfClass(generatedClass);
        for (const Member &variable : blueprint.ownMember("NewVariables").items()) {
            const Member type = variable["VarType"];
            const auto *pin = type.isStored() ? type.layers().front().value->as<PinType>() : nullptr;
            if (!pin)
                continue;
            Declaration &declared =
                variables.emplace_back(Declaration{.name = variable["VarName"].text().value_or(""),
                                                   .isContainer = pin->container != PinType::Single,
                                                   .defaultText = variable["DefaultValue"].text().value_or(""),
                                                   .owner = blueprint});
            const PinType::Term &term = pin->container == PinType::Map ? pin->mapValue : pin->term;
            setType(declared, term.category.text(), term.subCategory.text(),
                    namesOwnType(term.category.text()) ? blueprint.package().resolve(term.object) : Object());
        }
    }
    if (const CppClass *type = cppClassOf(object))
        std::ranges::move(membersOfCpp(object.package().store->game().source(), type, object.lineage().nativeModule),
                          std::back_inserter(variables));
    return variables;
}

const CppClass *cppClassOf(const Object &object)
{
    const Lineage &lineage = object.lineage();
    return lineage.endsInEngine() || lineage.nativeClass.empty()
        ? nullptr
        : object.package().store->game().source().findClass(lineage.nativeClass);
}

std::vector<Declaration> membersOfCpp(const CppSource &source, const CppClass *type, const std::string &module)
{
    std::vector<Declaration> members;
    for (const CppClass *each : source.lineageOf(type)) {
        for (const CppMember &member : each->members) {
            Declaration declared{.name = member.name,
                                 .cppMember = &member,
                                 .cppStruct = member.type.starts_with('F') ? source.findStruct(member.type) : nullptr};
            if (declared.cppStruct)
                declared.type = {Name("StructProperty"), {{Name(member.type.substr(1)), {{Name(module)}}}}};
            else if (const std::string_view tag = tagTypeOfCppNumber(member.type); !tag.empty())
                declared.type = {Name(tag)};
            if (!declared.type.name.isNone() || declared.isEnum())
                members.push_back(std::move(declared));
        }
    }
    return members;
}

std::vector<Declaration> membersOfStruct(const Object &structure)
{
    std::vector<Declaration> members;
    for (const Member &member : structure.ownMember("EditorData").object().ownMember("VariablesDescriptions").items()) {
        const std::string container = member["ContainerType"].text().value_or("None");
        Declaration &declared =
            members.emplace_back(Declaration{.name = member["VarName"].text().value_or(""),
                                             .isContainer = container != "None",
                                             .defaultText = member["DefaultValue"].text().value_or(""),
                                             .owner = structure});
        const std::string category = member["Category"].text().value_or("");
        const Member held = container == "Map" ? member["PinValueType"] : Member();
        // A map's value type may have a binary layout, and its struct is then not known.
        const Object structOfItems = held.isStored() && held.layers().front().properties
            ? held["TerminalSubCategoryObject"].object()
            : namesOwnType(category) && container != "Map" ? member["SubCategoryObject"].object()
                                                           : Object();
        setType(declared, category, member["SubCategory"].text().value_or(""), structOfItems);
    }
    return members;
}

bool derivesFromCpp(const Object &object, const std::string &name)
{
    const CppClass *type = cppClassOf(object);
    return type
        && std::ranges::any_of(object.package().store->game().source().lineageOf(type), [&](const CppClass *each) {
               return each->parent.size() == name.size() + 1 && each->parent.ends_with(name);
           });
}

} // namespace dryfire::unreal
