#pragma once

#include "widgets/curve/CurveView.h"
#include "widgets/document/Document.h"

namespace dryfire {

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

    CurveTarget(Document &document, QObject *parent);

    Document &document() const { return m_document; }
    const CurveView &view() const { return m_view; }
    /// Call it after every change to the document.
    void setView(const CurveView &view);
    AssetId id() const { return m_view.curve; }
    /// It is null unless the view shows a weapon's loop.
    const Weapon *loopOwner() const;
    /// Returns null when there is nothing to edit.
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
    /// The sentence says who else an edit changes.
    void sharedCurveEdited(const QString &sentence) const;
    /// It comes before changed(), when another curve is shown.
    void replaced();

private:
    KeySet editableOf(const Selection &selection, AssetId curve) const;

    Document &m_document;
    CurveView m_view;
    std::array<ChannelState, channelCount> m_channels;
};

} // namespace dryfire
