#pragma once

#include "core/analysis/spray/Scatter.h"
#include "core/analysis/spray/Solver.h"
#include "widgets/document/Document.h"
#include "widgets/document/Playback.h"

#include <QObject>

#include <limits>

namespace dryfire {

/// What the Recoil workspace is showing.
struct RecoilSubject
{
    /// A weapon, an aim punch, a sway, or a curve that none of them uses.
    AssetId asset = AssetId::None;
    /// The main one of the curves that place a weapon's holes. For a variant it is that of its base.
    AssetId pattern = AssetId::None;
    /// A weapon's kick, a punch's or sway's curve, or the lone curve itself.
    AssetId shape = AssetId::None;

    bool operator==(const RecoilSubject &) const = default;
};

/// How the subject is played and judged. None of it is part of the project.
struct RecoilOptions
{
    /// Randomness is shown as a cloud around holes that are without it.
    Layers layers{true, true, true, true};
    /// With none, the magazine is fired.
    AssetId script = AssetId::None;
    /// The subject's own id stands for how it was before the latest edits.
    AssetId compared = AssetId::None;
    /// The distance to the wall, in centimetres.
    double range = 2000;
    Stance stance = {};
};

struct TimedAim
{
    double time = 0;
    Rotator aim;
};

/// Follows the selection and plays it after every change, for all views of the Recoil workspace to read.
class RecoilPreview : public QObject
{
    Q_OBJECT

public:
    struct Comparison
    {
        QString name;
        std::vector<Rotator> holes;
        Scatter scatter;
    };

    explicit RecoilPreview(Document &document, QObject *parent = nullptr);

    Document &document() const { return m_document; }
    Playback &playback() { return m_playback; }
    const Playback &playback() const { return m_playback; }
    const RecoilSubject &subject() const { return m_subject; }
    /// Returns null unless the subject is a weapon.
    const Weapon *weapon() const;
    const RecoilOptions &options() const { return m_options; }
    void changeOptions(const std::function<void(RecoilOptions &)> &change);

    const FiringPlan &plan() const { return m_plan; }
    /// Why the script is not being played, or nothing.
    const QString &scriptProblem() const { return m_scriptProblem; }
    const Spray &spray() const { return m_spray; }
    const Scatter &scatter() const { return m_scatter; }
    const std::optional<Comparison> &comparison() const { return m_comparison; }
    /// The holes of the game's version of the weapon. There are none while they are the same.
    const std::vector<Rotator> &ghost() const { return m_ghost; }
    /// "Before" is the project as it was when the subject was chosen, or when this was last called.
    void markAsBefore();
    /// The aim at evenly spaced times from 0 to the spray's end, finely enough for a line that is so many pixels long.
    const std::vector<TimedAim> &path(double pixels = std::numeric_limits<double>::infinity()) const;

    /// Holes are selected together with the keys that move them.
    const std::vector<std::size_t> &selectedHoles() const { return m_selectedHoles; }
    void selectHoles(const std::vector<std::size_t> &holes);
    /// Only the plain magazine of a weapon that has recoil of its own, with its kicks on, can be edited by its holes.
    bool canEditHoles() const { return whyHolesAreFixed().isEmpty(); }
    QString whyHolesAreFixed() const;
    /// Names the layers that are muted, or gives an empty text.
    QString describeMutedLayers() const;
    /// For use inside an edit. `change` also gets the selected holes, and leaves in them those to select afterwards.
    /// `beyond` is as in editHoles().
    void editHolesIn(EditState &state, std::vector<std::size_t> selected,
                     const std::function<void(std::vector<Rotator> &, std::vector<std::size_t> &)> &change,
                     const Rotator &beyond = {1, 1, 1}) const;
    /// The report of the latest edit, or null unless that edit solved the subject.
    const SolveReport *solveReport() const;

signals:
    void changed();
    /// Comes before changed(), when views should frame what is new.
    void subjectChanged();

private:
    void refresh();
    FiringPlan planFor(const Project &project, const Weapon &weapon);
    void play();
    void playWeapon(const Weapon &weapon);
    AssetId chooseAsset() const;

    Document &m_document;
    Playback m_playback;
    RecoilSubject m_subject;
    RecoilOptions m_options;
    AssetId m_lastSelected = AssetId::None;
    Project m_before;
    FiringPlan m_plan;
    QString m_scriptProblem;
    Spray m_spray;
    Scatter m_scatter;
    std::optional<Comparison> m_comparison;
    std::vector<Rotator> m_ghost;
    bool m_haveOptionsChanged = true;
    /// It is sampled when a view first asks for it.
    mutable std::vector<TimedAim> m_path;
    std::vector<std::size_t> m_selectedHoles;
};

} // namespace dryfire
