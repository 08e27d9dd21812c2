#include "core/sync/merge/Binding.h"

#include "core/files/FileException.h"
#include "core/model/AssetEdits.h"
#include "core/model/ImportedValues.h"
#include "core/model/LinkedSettings.h"

#include <algorithm>

namespace dryfire {

namespace {

void followParent(Project &project, const Agreement &agreement)
{
    const std::optional<double> before = agreement.before ? numberIn(agreement.before->values) : std::nullopt;
    const std::optional<double> after = agreement.after ? numberIn(agreement.after->values) : std::nullopt;
    auto settings = linkedSettingsOf(project);
    for (const LinkedSetting &setting : settings[agreement.address]) {
        if (!setting.field || !agreement.before || !agreement.after)
            continue;
        if (before && after && canBeLinked(*setting.field) && showsNumber(project, setting, *before)) {
            takeNumber(project, setting, *after);
        } else if (setting.field->refersToCurve()) {
            const FieldValue curve = setting.field->get(*project.find(setting.asset));
            const auto inherited = gameValueOf(project, *project.find(setting.asset), *setting.field);
            if (inherited && holds(agreement.before->values, referenceKey, asGameValue(project, *setting.field, curve)))
                project.updateAsset(setting.asset, [&](Asset &heir) { setting.field->set(heir, *inherited); });
        }
    }
}

} // namespace

void recordAgreements(Project &project, const std::vector<Agreement> &agreements)
{
    for (const Agreement &agreement : agreements) {
        project.setAncestor(agreement.origin, agreement.address, agreement.after);
        if (agreement.isInherited && agreement.origin.empty())
            followParent(project, agreement);
        if (agreement.followUp)
            agreement.followUp(project);
    }
}

ChangeState Binding::state() const
{
    return local && (merge.state == ChangeState::Ours || merge.state == ChangeState::New) ? ChangeState::Local
                                                                                          : merge.state;
}

bool Binding::isAmong(const std::set<AssetName> &assets) const
{
    return assets.contains(asset)
        || std::ranges::any_of(sharers, [&](const AssetName &sharer) { return assets.contains(sharer); });
}

GameValues Binding::valuesToWrite() const
{
    GameValues values = theirs.value_or(*ours);
    for (const std::string &key : merge.ours)
        values[key] = ours->at(key);
    return values;
}

void Binding::drop(Project &project) const
{
    deleteAsset(project, id);
}

void Binding::write(FileEdit &) const
{
    throw FileException(asset.name, "Dryfire only reads this.", "Change it in Unreal.");
}

std::function<void(Project &)> Binding::followUp(const QByteArray *) const
{
    return {};
}

const ValueKeys &Binding::keysOf(ChangeState side) const
{
    return side == ChangeState::Ours ? merge.ours : side == ChangeState::Theirs ? merge.theirs : merge.both;
}

} // namespace dryfire
