#pragma once

#include "widgets/document/RecoilPreview.h"

namespace dryfire {

enum class CurveRole { Pattern, Shake };

/// The curve that one editor works on, and which of its channels are open to the mouse.
class CurveTarget : public QObject
{
    Q_OBJECT

public:
    struct ChannelState
    {
        bool isShown = true;
        bool isLocked = false;
    };

    /// Gets the curve and its selected keys, and may change both.
    using KeyEdit = std::function<void(VectorCurve &, KeySet &)>;

    CurveTarget(RecoilPreview &preview, CurveRole role, QObject *parent);

    RecoilPreview &preview() const { return m_preview; }
    Document &document() const { return m_preview.document(); }
    CurveRole role() const { return m_role; }
    AssetId id() const;
    /// Null when there is nothing to edit.
    const CurveAsset *asset() const;

    ChannelState channelState(std::size_t channel) const { return m_channels[channel]; }
    void setChannelState(std::size_t channel, ChannelState state);
    bool isShown(std::size_t channel) const;
    bool isEditable(std::size_t channel) const;

    /// Neither includes keys of hidden or locked channels.
    KeySet selectedKeys() const;
    KeySet editableKeys() const;
    void selectKeys(const KeySet &keys);

    void edit(const QString &label, const KeyEdit &change);
    /// For use inside a drag.
    void apply(EditState &state, const KeyEdit &change) const;

signals:
    void changed();

private:
    KeySet editableOf(const Selection &selection) const;

    RecoilPreview &m_preview;
    CurveRole m_role;
    std::array<ChannelState, channelCount> m_channels;
};

} // namespace dryfire
