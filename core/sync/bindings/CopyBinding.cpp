#include "core/sync/bindings/CopyBinding.h"

#include "core/files/FileException.h"
#include "core/files/Text.h"
#include "core/model/AssetType.h"
#include "core/model/GameRows.h"
#include "core/model/ImportedValues.h"
#include "core/model/Names.h"
#include "core/sync/bindings/UnlinkedBindings.h"
#include "core/unreal/package/PackageFile.h"
#include "core/unreal/values/AssetCopies.h"
#include "core/unreal/values/ValueWriter.h"

#include <QRegularExpression>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace dryfire {

namespace {

Address originalOf(const Definition &copy)
{
    return copy.kind == Definition::Kind::Row ? Address{copy.package, copy.copyOf} : Address{copy.copyOf};
}

const Weapon *findOriginal(const Project &project, const Weapon &copy)
{
    const Address wanted = originalOf(copy.definition);
    for (const Weapon *weapon : project.all<Weapon>()) {
        const Definition &made = weapon->definition;
        if (!weapon->isVariant() && !isPendingCopy(project, *weapon)
            && (wanted.part.empty() ? Address{made.package} : made.address()) == wanted)
            return weapon;
    }
    return nullptr;
}

std::string instructionsFor(const Project &project, const Weapon &copy, const Weapon *original)
{
    std::vector<std::string> steps;
    bool hasOwnCurves = false;
    for (const auto &[key, link] : original ? original->links : decltype(Asset::links)()) {
        const Field &field = *assetType(AssetKind::Weapon).field(key);
        if (field.get(copy) == gameValueOf(project, *original, field))
            continue;
        hasOwnCurves |= field.refersToCurve();
        if (!canBeLinked(field))
            continue;
        const double stored = link.conversion.toStored(settingAsNumber(copy, field));
        const std::string value = field.linksToSwitch() ? (stored != 0 ? "on" : "off") : fmt::format("{:g}", stored);
        steps.push_back(
            equalIgnoringCase(link.address.package, copy.definition.copyOf)
                ? fmt::format("Set its {} to {}. ",
                              describeAddress(link.address).substr(assetNameOf(link.address.package).size() + 3), value)
                : fmt::format("Give it a copy of {} in which {} is {}. ", assetNameOf(link.address.package),
                              withoutMemberSuffix(link.address.property), value));
    }
    return fmt::format("Dryfire makes no Blueprints. In Unreal, duplicate {} and name it {}. {}Then import the game "
                       "again, which links it{}.",
                       assetNameOf(copy.definition.copyOf), copy.name, fmt::join(steps, ""),
                       hasOwnCurves ? ", and apply to give it its own curves" : "");
}

class CopyBinding final : public Binding
{
public:
    CopyBinding(const Project &project, const LinkedGame &game, const Weapon &copy, const Weapon &original,
                const CurvePaths &pathOf)
        : m_folder(*game.folder())
        , m_definition(copy.definition)
        , m_from(originalOf(copy.definition))
        , m_original(game.bytesOf(m_folder.fileOf(m_from.package)))
        , m_imported(original.asImported.value_or(GameValues()))
    {
        if (isRow() && m_definition.part.empty())
            m_definition.part = copy.name;
        else if (m_definition.package.empty())
            m_definition.package = m_from.package.substr(0, m_from.package.rfind('/') + 1) + copy.name;
        asset = {AssetKind::Weapon, copy.name};
        id = copy.id;
        address = memoryOf(m_definition);
        file = m_folder.fileOf(m_definition.package);
        origin = game.originOf(file);
        ours.emplace();
        for (const auto &[key, link] : original.links)
            carryOver(project, copy, original, *assetType(AssetKind::Weapon).field(key), pathOf);
        decide();
        static const QRegularExpression legal(R"(\A[\p{L}\p{N}_+-]+\z)");
        if (!legal
                 .match(toQString(isRow() ? m_definition.part
                                          : m_definition.package.substr(m_from.package.rfind('/') + 1)))
                 .hasMatch())
            obstacle = "Unreal does not allow that name. Use letters, digits and _ in it.";
    }

    // The game has no side to take or to compare with.
    void take(Project &, const ValueKeys &) const override {}
    std::string describe(ChangeState) const override { return {}; }

    void write(FileEdit &edit) const override
    {
        if (!m_original)
            throw FileException({}, fmt::format("The game no longer has {}.", m_from.package),
                                "Duplicate another weapon.");
        if (!isRow() && edit.bytes)
            throw FileException({}, fmt::format("The game has {} already.", m_definition.package),
                                "Rename the weapon.");
        QByteArray bytes = isRow() ? unreal::withRowCopied(*edit.bytes, m_from.part, m_definition.part)
                                   : unreal::copyOfDataAsset(*m_original, m_from.package, m_definition.package);
        unreal::PackageStore store(m_folder);
        const Result<const unreal::LoadedPackage *> copied = store.substitute(m_definition.package, bytes);
        if (!copied || !(*copied)->mainObject())
            unreal::refuseUnverified();
        for (const auto &[key, carried] : m_carried)
            bytes = unreal::rewriteValue(store, bytes, carried.edit);
        edit.bytes = bytes;
        edit.notes.push_back(fmt::format(
            "{} is now in the game, but nothing refers to it yet. Add it wherever the game lists or picks {}.",
            describeAddress(m_definition.address()), isRow() ? m_from.part : assetNameOf(m_from.package)));
    }

    std::function<void(Project &)> followUp(const QByteArray *) const override
    {
        return [weapon = id, definition = m_definition, carried = m_carried, imported = m_imported](Project &project) {
            project.update<Weapon>(weapon, [&](Weapon &copy) {
                copy.definition = definition;
                copy.asImported = imported;
                for (const auto &[key, setting] : carried)
                    copy.links[key] = setting.link;
            });
            for (const auto &[key, setting] : carried)
                project.setAncestor({}, setting.link.address, Ancestor{AssetKind::Weapon, setting.agreed});
        };
    }

private:
    struct Carried
    {
        SettingLink link;
        unreal::ValueEdit edit;
        GameValues agreed;
    };

    bool isRow() const { return m_definition.kind == Definition::Kind::Row; }

    /// What lies outside the row or the asset, such as a projectile's damage, stays the original's.
    void carryOver(const Project &project, const Weapon &copy, const Weapon &original, const Field &field,
                   const CurvePaths &pathOf)
    {
        const std::string key(field.key);
        SettingLink link = original.links.at(key);
        const auto *curve =
            field.refersToCurve() ? project.find<CurveAsset>(std::get<AssetId>(field.get(copy))) : nullptr;
        if (Address{link.address.package, isRow() ? link.address.part : ""} != m_from) {
            if (const std::optional<FieldValue> inGame = gameValueOf(project, original, field))
                m_imported[key] = asGameValue(project, field, *inGame);
            return;
        }
        link.address = {m_definition.package, isRow() ? m_definition.part : link.address.part, link.address.property};
        link.source = ValueSource::Stored;
        if (canBeLinked(field)) {
            const double stored = link.conversion.toStored(settingAsNumber(copy, field));
            m_carried[key] = {
                link,
                {link.address, stored,
                 link.fallback ? std::optional(field.linksToSwitch() ? FieldType::Switch : field.type) : std::nullopt},
                {{numberKey, stored}}};
        } else {
            const unreal::CurveReference reference =
                curve ? unreal::CurveReference{pathOf(*curve), curve->curveClass} : unreal::CurveReference();
            m_carried[key] = {link, {link.address, reference}, {{referenceKey, reference.package}}};
            if (curve) {
                curves[key] = curve->id;
                (*ours)[key] = reference.package;
            }
        }
    }

    GameFolder m_folder;
    Definition m_definition;
    Address m_from;
    std::optional<QByteArray> m_original;
    GameValues m_imported;
    std::map<std::string, Carried> m_carried;
};

} // namespace

std::unique_ptr<Binding> bindCopy(const Project &project, const LinkedGame &game, const Weapon &copy,
                                  const CurvePaths &pathOf)
{
    const Weapon *original = findOriginal(project, copy);
    if (copy.definition.kind == Definition::Kind::Blueprint)
        return bindProjectOnly(copy, {Locality::ByHand, instructionsFor(project, copy, original)});
    if (!original)
        return bindProjectOnly(
            copy,
            {Locality::Unreachable, "The weapon that it is a copy of is no longer in the project. Duplicate another."});
    return std::make_unique<CopyBinding>(project, game, copy, *original, pathOf);
}

} // namespace dryfire
