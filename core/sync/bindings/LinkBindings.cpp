#include "core/sync/bindings/LinkBindings.h"

#include "core/model/AssetType.h"
#include "core/model/Names.h"
#include "core/sync/bindings/ReferredCurves.h"
#include "core/sync/merge/ChangeWording.h"
#include "core/unreal/curves/CurveChannels.h"
#include "core/unreal/values/ValueWriter.h"

#include <fmt/format.h>

#include <algorithm>

namespace dryfire {

namespace {

class LinkBinding : public Binding
{
public:
    LinkBinding(const Project &project, const LinkedGame &game, const std::vector<LinkedSetting> &settings,
                unreal::StoredKind kind)
        : m_packages(game.packages())
        , m_settings(settings)
        , m_stored(readStoredValue(game.packages(), settings.front().link.address, kind))
    {
        for (const LinkedSetting &setting : settings)
            sharers.push_back({project.find(setting.asset)->kind(), project.find(setting.asset)->name});
        asset = sharers.front();
        std::erase(sharers, asset);
        id = first().asset;
        file = m_stored.file;
        origin = game.originOf(file);
        address = first().link.address;
        inheritsFrom = m_stored.inheritsFrom;
        if (!m_stored.whyReadOnly.empty()) {
            access = Access::ReadOnly;
            local = {Locality::Unreachable, m_stored.whyReadOnly};
        }
        game.watch(m_stored.sourceFile);
        ancestor = ancestorAt(project, origin, address);
    }

    void drop(Project &project) const override
    {
        for (const LinkedSetting &setting : m_settings)
            project.updateAsset(setting.asset, [&](Asset &linked) { linked.links.erase(setting.key); });
    }

    void write(FileEdit &edit) const override
    {
        edit.bytes = unreal::rewriteValue(m_packages, *edit.bytes, valueEdit());
    }

    std::function<void(Project &)> followUp(const QByteArray *written) const override
    {
        const bool isAbsent = !m_stored.number && first().link.fallback;
        const ValueSource source = written && m_stored.source != ValueSource::Graph ? ValueSource::Stored
            : isAbsent                                                              ? first().link.fallback->source
                                                                                    : m_stored.source;
        return [settings = origin.empty() ? m_settings : std::vector<LinkedSetting>(), source](Project &project) {
            for (const LinkedSetting &setting : settings) {
                // An update copies the asset, and almost all links stay as they are.
                if (const Asset *linked = project.find(setting.asset);
                    linked && linked->links.contains(setting.key) && linked->links.at(setting.key).source == source)
                    continue;
                project.updateAsset(setting.asset, [&](Asset &linked) {
                    if (const auto link = linked.links.find(setting.key);
                        link != linked.links.end() && link->second.address == setting.link.address)
                        link->second.source = source;
                });
            }
        };
    }

protected:
    virtual unreal::ValueEdit valueEdit() const = 0;

    const std::vector<LinkedSetting> &settings() const { return m_settings; }
    const LinkedSetting &first() const { return m_settings.front(); }
    const unreal::StoredValue &stored() const { return m_stored; }

    /// A link is never new to the game, so one that leads nowhere is missing.
    void decideLink()
    {
        if (!theirs) {
            ancestor = ancestor.value_or(Ancestor{asset.kind});
            obstacle = fmt::format("{} Link it to something else in Details, or remove the link.",
                                   m_stored.problem.empty()
                                       ? fmt::format("The game no longer stores {}.", describeAddress(address))
                                       : m_stored.problem);
        }
        decide();
    }

    /// Only a file that was edited by hand can have this.
    void refuseRivals()
    {
        obstacle =
            fmt::format("Several settings are linked to {}, and would write different values. Make them agree, or "
                        "remove one link.",
                        describeAddress(address));
    }

    std::string describeSetting(ChangeState side, const GameValue &here, const GameValue &there) const
    {
        std::string sentence = describeFields(side, {first().field}, {{first().key, here}}, {{first().key, there}});
        return side == ChangeState::Both ? sentence
                                         : sentence.insert(sentence.size() - 1, ", in " + assetNameOf(address.package));
    }

private:
    unreal::PackageStore &m_packages;
    std::vector<LinkedSetting> m_settings;
    unreal::StoredValue m_stored;
};

class NumberBinding final : public LinkBinding
{
public:
    NumberBinding(const Project &project, const LinkedGame &game, const std::vector<LinkedSetting> &linked)
        : LinkBinding(project, game, linked, unreal::StoredKind::Number)
    {
        std::optional<double> inGame = stored().number;
        if (!inGame && stored().problem.empty() && !stored().isComputed && first().link.fallback)
            inGame = first().link.fallback->value;
        if (inGame)
            theirs = {{numberKey, *inGame}};
        ours = {{numberKey, ourNumber(project, {ancestor ? numberIn(ancestor->values) : std::nullopt, inGame})}};
        decideLink();
    }

    void take(Project &project, const ValueKeys &) const override
    {
        for (const LinkedSetting &setting : settings())
            takeNumber(project, setting, *numberIn(*theirs));
    }

    std::string describe(ChangeState side) const override
    {
        const auto shown = [&](const GameValues &values) {
            return settingFor(*first().field, first().link.conversion, *numberIn(values));
        };
        return describeSetting(side, shown(*ours), shown(*theirs));
    }

private:
    /// Settings that only round or clamp one of the known numbers count as that number.
    double ourNumber(const Project &project, const std::array<std::optional<double>, 2> &known)
    {
        const auto allShow = [&](double number) {
            return std::ranges::all_of(
                settings(), [&](const LinkedSetting &setting) { return showsNumber(project, setting, number); });
        };
        for (const std::optional<double> &number : known) {
            if (number && allShow(*number))
                return *number;
        }
        for (const LinkedSetting &setting : settings()) {
            if (allShow(storedNumberOf(project, setting)))
                return storedNumberOf(project, setting);
        }
        if (settings().size() > 1)
            refuseRivals();
        const auto unlikeGame = std::ranges::find_if(settings(), [&](const LinkedSetting &setting) {
            return !known[1] || !showsNumber(project, setting, *known[1]);
        });
        return storedNumberOf(project, *unlikeGame);
    }

    unreal::ValueEdit valueEdit() const override
    {
        const FieldType type = first().field->linksToSwitch() ? FieldType::Switch : first().field->type;
        return {address, *numberIn(*ours), first().link.fallback ? std::optional(type) : std::nullopt};
    }
};

class ReferenceBinding final : public LinkBinding
{
public:
    ReferenceBinding(const Project &project, const LinkedGame &game, const std::vector<LinkedSetting> &linked,
                     const CurvePaths &pathOf)
        : LinkBinding(project, game, linked, unreal::StoredKind::Reference)
    {
        const auto curveOfSetting = [&](const LinkedSetting &setting) {
            return std::get<AssetId>(setting.field->get(*project.find(setting.asset)));
        };
        if (const auto *curve = project.find<CurveAsset>(curveOfSetting(first()))) {
            m_reference = {pathOf(*curve), curve->curveClass};
            curves[referenceKey] = curve->id;
            if (!curve->links.empty())
                obstacle = fmt::format("It uses {}, which lies inside another asset, where nothing can refer to it. "
                                       "Duplicate the curve, and use the copy.",
                                       curve->name);
        }
        if (std::ranges::count(linked, curveOfSetting(first()), curveOfSetting) < std::ssize(linked))
            refuseRivals();
        ours = {{referenceKey, m_reference.package}};
        if (stored().reference) {
            theirs = {{referenceKey, *stored().reference}};
            m_referred = {project, game, *theirs};
        }
        decideLink();
    }

    void take(Project &project, const ValueKeys &) const override
    {
        const AssetId curve = m_referred.idIn(project, *stored().reference);
        for (const LinkedSetting &setting : settings())
            project.updateAsset(setting.asset, [&](Asset &linked) { setting.field->set(linked, curve); });
    }

    std::string describe(ChangeState side) const override
    {
        return describeSetting(side, ours->at(referenceKey), theirs->at(referenceKey));
    }

private:
    unreal::ValueEdit valueEdit() const override { return {address, m_reference}; }

    unreal::CurveReference m_reference;
    ReferredCurves m_referred;
};

class EmbeddedCurveBinding final : public LinkBinding
{
public:
    EmbeddedCurveBinding(const Project &project, const LinkedGame &game, const std::vector<LinkedSetting> &linked)
        : LinkBinding(project, game, linked, unreal::StoredKind::Curve)
        , m_curve(*project.find<CurveAsset>(id))
    {
        if (std::ranges::any_of(
                linked, [&](const LinkedSetting &other) { return *curveOf(project, other.asset) != m_curve.curve; }))
            refuseRivals();
        if (stored().isSimpleCurve)
            m_curve.curve.channels[0] = unreal::withoutUnusedTangents(m_curve.curve.channels[0]);
        ours = curveValues(m_curve);
        if (stored().curve)
            theirs = curveValues(*stored().curve);
        decideLink();
    }

    void take(Project &project, const ValueKeys &) const override
    {
        for (const LinkedSetting &setting : settings()) {
            project.update<CurveAsset>(setting.asset, [&](CurveAsset &curve) {
                curve.curve = stored().curve->curve;
                curve.curveClass = stored().curve->curveClass;
            });
        }
    }

    std::string describe(ChangeState side) const override { return describeCurves(side, m_curve, *stored().curve); }

private:
    unreal::ValueEdit valueEdit() const override { return {address, m_curve}; }

    CurveData m_curve;
};

} // namespace

std::unique_ptr<Binding> bindLink(const Project &project, const LinkedGame &game,
                                  const std::vector<LinkedSetting> &settings, const CurvePaths &pathOf)
{
    // An address holds one kind of value, so the links of any other kind are left out.
    const auto kindOf = [](const LinkedSetting &setting) {
        return !setting.field                ? unreal::StoredKind::Curve
            : setting.field->refersToCurve() ? unreal::StoredKind::Reference
                                             : unreal::StoredKind::Number;
    };
    const unreal::StoredKind kind = kindOf(settings.front());
    std::vector<LinkedSetting> alike = settings;
    std::erase_if(alike, [&](const LinkedSetting &setting) { return kindOf(setting) != kind; });
    if (kind == unreal::StoredKind::Curve)
        return std::make_unique<EmbeddedCurveBinding>(project, game, alike);
    if (kind == unreal::StoredKind::Reference)
        return std::make_unique<ReferenceBinding>(project, game, alike, pathOf);
    return std::make_unique<NumberBinding>(project, game, alike);
}

} // namespace dryfire
