#include "core/unreal/package/References.h"

#include "core/unreal/package/Layout.h"

#include <algorithm>

namespace dryfire::unreal {
namespace {

class NameCollector final : public ArchiveWriter
{
public:
    using ArchiveWriter::ArchiveWriter;

    NameSet names;

private:
    void transfer(Name &name) override { names.emplace(name.entry()); }
    void transfer(ObjectRef &) override {}
};

class ObjectVisitor final : public ArchiveWriter
{
public:
    ObjectVisitor(const Package &package, std::function<void(ObjectRef &)> visit)
        : ArchiveWriter(package)
        , m_visit(std::move(visit))
    {
    }

private:
    void transfer(Name &) override {}
    void transfer(ObjectRef &object) override { m_visit(object); }

    std::function<void(ObjectRef &)> m_visit;
};

/// Gets each value with the name of the property that holds it, directly or in a container.
using ValueVisitor = std::function<void(const Name &, const Value &)>;

void visitValue(const Name &name, const Value &value, const ValueVisitor &visit)
{
    const auto visitAll = [&](const std::vector<Value> &items) {
        for (const Value &item : items)
            visitValue(name, item, visit);
    };
    visit(name, value);
    if (const auto *members = value.as<Properties>()) {
        for (const Property &member : *members)
            visitValue(member.name, member.value, visit);
    } else if (const auto *array = value.as<Array>()) {
        visitAll(array->items);
    } else if (const auto *map = value.as<Map>()) {
        for (const std::vector<Value> *part : {&map->removedKeys, &map->keys, &map->values})
            visitAll(*part);
    }
}

void visitValues(const Package &package, const ValueVisitor &visit)
{
    for (const Export &object : package.exports) {
        if (!object.body)
            continue;
        for (const Property &property : object.body->properties)
            visitValue(property.name, property.value, visit);
        for (std::size_t row = 0; object.body->table && row < object.body->table->rows.size(); ++row) {
            for (const Property &member : object.body->table->rows[row].members)
                visitValue(member.name, member.value, visit);
        }
    }
}

} // namespace

bool isFullyUnderstood(const Package &package)
{

    bool isUnderstood = std::ranges::all_of(
        package.exports, [](const Export &object) { return object.body && object.body->tail.bytes.isEmpty(); });
    visitValues(package,
                [&](const Name &, const Value &value) { isUnderstood &= !value.as<Opaque>() && !value.as<PinType>(); });
    return isUnderstood;
}

NameSet namesUsed(Package package)
{
    NameCollector collector(package);
    serializePackage(collector, package);
    return collector.names;
}

NameSet namesUsedByExportData(Package package)
{
    NameCollector collector(package);
    serializeExportData(collector, package);
    return collector.names;
}

NameSet gameplayTagsUsed(const Package &package)
{
    NameSet tags;
    visitValues(package, [&](const Name &property, const Value &value) {
        if (const auto *tag = value.as<Name>(); tag && property == "TagName")
            tags.insert(tag->text());
        if (const auto *container = value.as<GameplayTags>()) {
            for (const Name &tag : container->names)
                tags.insert(tag.text());
        }
    });
    tags.erase("None");
    return tags;
}

std::vector<ObjectRef> objectsUsedBy(const Package &package, Export object)
{
    std::vector<ObjectRef> used;
    std::set<ObjectRef> seen{ObjectRef()};
    ObjectVisitor visitor(package, [&](ObjectRef reference) {
        if (seen.insert(reference).second)
            used.push_back(reference);
    });
    if (object.body)
        serializeBody(visitor, object);
    return used;
}

std::set<ObjectRef> objectsUsed(Package package)
{
    std::set<ObjectRef> used;
    package.imports.clear();
    changeReferences(package, [&](ObjectRef reference) { used.insert(reference); });
    return used;
}

void changeReferences(Package &package, const std::function<void(ObjectRef &)> &change)
{
    ObjectVisitor visitor(package, change);
    serializePackage(visitor, package);
}

} // namespace dryfire::unreal
