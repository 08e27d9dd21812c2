#pragma once

#include "core/analysis/Spray.h"
#include "widgets/document/Document.h"
#include "widgets/document/Playback.h"

namespace dryfire {

/// What the Recoil workspace is showing.
struct RecoilSubject
{
    /// A weapon, an aim punch, or a curve that neither uses.
    AssetId asset = AssetId::None;
    AssetId pattern = AssetId::None;
    /// A weapon's kick, a punch's curve, or the lone curve itself.
    AssetId shape = AssetId::None;

    bool operator==(const RecoilSubject &) const = default;
};

/// Follows the selection and plays it after every change, for all views of the Recoil workspace to read.
class RecoilPreview : public QObject
{
    Q_OBJECT

public:
    explicit RecoilPreview(Document &document, QObject *parent = nullptr);

    Document &document() const { return m_document; }
    Playback &playback() { return m_playback; }

    const RecoilSubject &subject() const { return m_subject; }
    /// Null unless the subject is a weapon.
    const Weapon *weapon() const;
    /// An aim punch is one shot. A lone curve has none.
    const Spray &spray() const { return m_spray; }
    /// The aim at evenly spaced times from 0 to the spray's end.
    const std::vector<Rotator> &path() const { return m_path; }
    double pathTime(std::size_t sample) const;

    /// Holes are selected through the keys that move them.
    const std::vector<std::size_t> &selectedHoles() const { return m_selectedHoles; }
    void selectHoles(const std::vector<std::size_t> &holes);

signals:
    void changed();
    /// Comes before changed(), when views should frame what is new.
    void subjectChanged();

private:
    void refresh();
    void play();
    AssetId chooseAsset() const;

    Document &m_document;
    Playback m_playback;
    RecoilSubject m_subject;
    Spray m_spray;
    std::vector<Rotator> m_path;
    std::vector<std::size_t> m_selectedHoles;
};

} // namespace dryfire
