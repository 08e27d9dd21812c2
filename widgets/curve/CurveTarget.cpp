#include "widgets/curve/CurveTarget.h"

#include "core/files/Text.h"

namespace dryfire {

CurveTarget::CurveTarget(Document &document, QObject *parent)
    : QObject(parent)
    , m_document(document)
{
}

void CurveTarget::setView(const CurveView &view)
{
    const CurveView former = std::exchange(m_view, view);
    // A drag may give the weapon a curve of its own, and the graph must not jump then.
    if ((former.curve != view.curve || former.owner != view.owner) && !m_document.isDragging())
        emit replaced();
    emit changed();
}

const Weapon *CurveTarget::loopOwner() const
{
    return m_view.showsLoop ? m_document.project().find<Weapon>(m_view.owner) : nullptr;
}

const CurveAsset *CurveTarget::asset() const
{
    return document().project().find<CurveAsset>(id());
}

void CurveTarget::setChannelState(std::size_t channel, ChannelState state)
{
    m_channels[channel] = state;
    emit changed();
}

bool CurveTarget::isShown(std::size_t channel) const
{
    const CurveAsset *curve = asset();
    return curve && (curve->usedChannels() == 1 ? channel == 0 : m_channels[channel].isShown);
}

bool CurveTarget::isEditable(std::size_t channel) const
{
    return isShown(channel) && (asset()->usedChannels() == 1 || !m_channels[channel].isLocked);
}

KeySet CurveTarget::editableOf(const Selection &selection, AssetId curve) const
{
    KeySet keys = selection.curve == curve ? selection.keys : KeySet();
    std::erase_if(keys, [this](KeyRef key) { return !isEditable(key.channel); });
    return keys;
}

KeySet CurveTarget::selectedKeys() const
{
    return editableOf(document().selection(), id());
}

KeySet CurveTarget::editableKeys() const
{
    KeySet keys;
    for (std::size_t channel = 0; channel < channelCount; ++channel) {
        const std::size_t count = isEditable(channel) ? asset()->curve.channels[channel].keys.size() : 0;
        for (std::size_t index = 0; index < count; ++index)
            keys.insert(keys.end(), {channel, index});
    }
    return keys;
}

void CurveTarget::selectKeys(const KeySet &keys)
{
    document().select({document().selection().assets, id(), keys});
}

void CurveTarget::edit(const QString &label, const KeyEdit &change)
{
    document().edit(label, [&](EditState &state) { apply(state, change); });
}

void CurveTarget::apply(EditState &state, const KeyEdit &change) const
{
    const auto *weapon = m_view.ownSlot ? state.project.find<Weapon>(m_view.owner) : nullptr;
    AssetId curve = weapon ? weapon->*m_view.ownSlot : id();
    KeySet keys = editableOf(state.selection, curve);
    if (weapon && state.project.find(curve) && isSharedWithOthers(state.project, m_view.owner, curve)) {
        if (canUseOwnCopy(state.project, *weapon, curve))
            curve = giveOwnCopy(state.project, m_view.owner, curve);
        else
            emit sharedCurveEdited(toQString(describeSharing(state.project, m_view.owner, curve)));
    }
    state.project.update<CurveAsset>(curve, [&](CurveAsset &changed) { change(changed.curve, keys); });
    state.selection.curve = curve;
    state.selection.keys = std::move(keys);
}

} // namespace dryfire
