#include "widgets/curve/CurveTarget.h"

namespace dryfire {

CurveTarget::CurveTarget(RecoilPreview &preview, CurveRole role, QObject *parent)
    : QObject(parent)
    , m_preview(preview)
    , m_role(role)
{
    connect(&preview, &RecoilPreview::changed, this, &CurveTarget::changed);
}

AssetId CurveTarget::id() const
{
    return m_role == CurveRole::Pattern ? m_preview.subject().pattern : m_preview.subject().shape;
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
    return curve && channel < curve->usedChannels() && m_channels[channel].isShown;
}

bool CurveTarget::isEditable(std::size_t channel) const
{
    return isShown(channel) && !m_channels[channel].isLocked;
}

KeySet CurveTarget::editableOf(const Selection &selection) const
{
    KeySet keys = selection.curve == id() ? selection.keys : KeySet();
    std::erase_if(keys, [this](KeyRef key) { return !isEditable(key.channel); });
    return keys;
}

KeySet CurveTarget::selectedKeys() const
{
    return editableOf(document().selection());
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
    KeySet keys = editableOf(state.selection);
    state.project.update<CurveAsset>(id(), [&](CurveAsset &curve) { change(curve.curve, keys); });
    state.selection.curve = id();
    state.selection.keys = std::move(keys);
}

} // namespace dryfire
