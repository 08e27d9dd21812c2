#include "widgets/document/RecoilPreview.h"

#include "core/analysis/spray/HoleKeys.h"
#include "core/analysis/spray/RecoilModel.h"
#include "core/analysis/spray/TriggerSteps.h"
#include "core/files/Text.h"
#include "core/model/AssetEdits.h"
#include "core/model/Variants.h"
#include "widgets/document/Document.h"

#include <algorithm>

namespace dryfire {

namespace {

RecoilSubject subjectFor(const Project &project, const Asset *asset)
{
    if (!asset)
        return {};
    if (const auto *weapon = asset->as<Weapon>()) {
        const Weapon &root = editedWeaponOf(project, weapon->id);
        const std::vector<AssetId> curves = modelOf(root).sprayCurves(root);
        return {asset->id, curves.empty() ? AssetId::None : curves.front(), root.kick};
    }
    if (const auto *punch = asset->as<AimPunch>())
        return {asset->id, AssetId::None, punch->curve};
    return {asset->id, AssetId::None, asset->as<Sway>() ? asset->as<Sway>()->curve : asset->id};
}

KeySet keysOfHoles(const Spray &spray, AssetId curve, const std::vector<std::size_t> &holes)
{
    KeySet keys;
    for (const std::size_t hole : holes)
        keys.merge(keysOfHole(spray, curve, hole));
    return keys;
}

} // namespace

RecoilPreview::RecoilPreview(Document &document, QObject *parent)
    : QObject(parent)
    , m_document(document)
{
    document.setFollowUp([](const Project &before, EditState &state) {
        if (const std::optional<SolveReport> kept = keepHoles(before, state.project))
            state.solved = kept;
    });
    connect(&document, &Document::replaced, this, [this] {
        m_subject = {};
        m_options.script = m_options.compared = AssetId::None;
    });
    connect(&document, &Document::gameVersionChanged, this, [this] { changeOptions([](RecoilOptions &) {}); });
    connect(&document, &Document::changed, this, &RecoilPreview::refresh);
    refresh();
}

const Weapon *RecoilPreview::weapon() const
{
    return m_spray.project.find<Weapon>(m_subject.asset);
}

void RecoilPreview::changeOptions(const std::function<void(RecoilOptions &)> &change)
{
    change(m_options);
    m_haveOptionsChanged = true;
    refresh();
}

void RecoilPreview::markAsBefore()
{
    m_before = m_document.project();
    changeOptions([](RecoilOptions &) {});
}

const std::vector<TimedAim> &RecoilPreview::path(double pixels) const
{
    constexpr double samplesPerShot = 10;
    const double finest = std::clamp(samplesPerShot * double(m_spray.shots.size()), 400.0, 4000.0);
    // The steps are coarse, so that views of about one size share their samples.
    const int count = int(std::clamp(std::round(pixels / 400) * 400, 400.0, finest));
    if (std::ssize(m_path) < count) {
        m_path.clear();
        for (const Rotator &aim : m_spray.sampleAim({0, m_spray.endTime()}, count))
            m_path.push_back({m_spray.endTime() * double(m_path.size()) / (count - 1), aim});
    }
    return m_path;
}

AssetId RecoilPreview::chooseAsset() const
{
    const Project &project = m_document.project();
    const auto isPlayable = [&](AssetId id) {
        return project.find<Weapon>(id) || project.find<AimPunch>(id) || project.find<Sway>(id);
    };
    const AssetId selected = m_document.selection().current();
    if (isPlayable(selected))
        return selected;
    if (project.find<CurveAsset>(selected)) {
        std::vector<const Asset *> users = usersOf(project, selected);
        std::erase_if(users, [&](const Asset *user) { return !isPlayable(user->id); });
        if (std::ranges::count(users, m_subject.asset, &Asset::id) > 0)
            return m_subject.asset;
        return users.empty() ? selected : users.front()->id;
    }
    if (project.find<Weapon>(m_subject.asset))
        return m_subject.asset;
    const std::vector<const Weapon *> weapons = project.all<Weapon>();
    return weapons.empty() ? AssetId::None : weapons.front()->id;
}

FiringPlan RecoilPreview::planFor(const Project &project, const Weapon &weapon)
{
    FiringPlan plan{shotTimesOf(weapon, weapon.magazine)};
    // An earlier version of the project may not have the script yet.
    if (const auto *script = m_document.project().find<TriggerScript>(m_options.script)) {
        const Result<FiringPlan> planned = planScript(project, *script, weapon);
        plan = planned.value_or(plan);
        if (!planned)
            m_scriptProblem = toQString(planned.error().message());
    }
    plan.stance = m_options.stance;
    return plan;
}

void RecoilPreview::playWeapon(const Weapon &weapon)
{
    const Project &project = m_document.project();
    m_plan = planFor(project, weapon);
    const bool showsCloud = m_options.layers.randomness && m_options.layers.kicks && m_plan.weapons.empty();
    m_plan.layers = m_options.layers;
    m_plan.layers.randomness = m_options.layers.randomness && !showsCloud;
    m_spray = fireWeapon(project, weapon, m_plan);
    m_scatter = showsCloud ? scatterOf(project, weapon, m_options.stance) : Scatter();

    const Project &inGame = m_document.gameVersion().value_or(project);
    if (const Weapon *ghost = m_plan.weapons.empty() ? m_document.ghostOf(weapon) : nullptr) {
        FiringPlan plan = planFor(inGame, *ghost);
        plan.layers = m_plan.layers;
        if (std::vector<Rotator> holes = fireWeapon(inGame, *ghost, plan).holes(); holes != m_spray.holes())
            m_ghost = std::move(holes);
    }

    const bool isBefore = m_options.compared == weapon.id;
    const Project &source = isBefore ? m_before : project;
    if (const auto *other = source.find<Weapon>(m_options.compared)) {
        FiringPlan plan = planFor(source, *other);
        plan.layers = m_plan.layers;
        m_comparison = {isBefore ? tr("Before") : toQString(other->name), fireWeapon(source, *other, plan).holes(),
                        showsCloud ? scatterOf(source, *other, m_options.stance) : Scatter()};
    }
}

void RecoilPreview::play()
{
    const Project &project = m_document.project();
    m_plan = {};
    m_scatter = {};
    m_comparison.reset();
    m_ghost.clear();
    m_scriptProblem.clear();
    if (const auto *weapon = project.find<Weapon>(m_subject.asset))
        playWeapon(*weapon);
    else if (project.find<AimPunch>(m_subject.asset))
        m_spray = playShake(project, punchShakeOf(project, m_subject.asset, HitSeverity::Normal));
    else if (project.find<Sway>(m_subject.asset))
        m_spray = playShake(project, swayShakeOf(project, m_subject.asset));
    else
        m_spray = {project};

    m_haveOptionsChanged = false;
    m_path.clear();
    m_playback.setDuration(m_spray.endTime());
}

void RecoilPreview::refresh()
{
    const Project &project = m_document.project();
    const Selection &selection = m_document.selection();
    const RecoilSubject subject = subjectFor(project, project.find(chooseAsset()));
    const RecoilSubject earlier = std::exchange(m_subject, subject);
    if (earlier.asset != subject.asset) {
        m_before = project;
        m_options.compared = m_options.compared == earlier.asset || m_options.compared == subject.asset
            ? AssetId::None
            : m_options.compared;
    }
    const bool picksScript = std::exchange(m_lastSelected, selection.current()) != selection.current()
        && project.find<TriggerScript>(selection.current());
    if (picksScript)
        m_options.script = selection.current();
    if (earlier != subject || picksScript || m_haveOptionsChanged || project != m_spray.project)
        play();

    // Looped shots share keys, so holes that were picked themselves are kept while the keys are still theirs.
    const bool isOwn = !selection.holes.empty() && selection.holes.back() < m_spray.shots.size()
        && keysOfHoles(m_spray, selection.curve, selection.holes) == selection.keys;
    m_selectedHoles = isOwn ? selection.holes : holesOfKeys(m_spray, selection.curve, selection.keys);
    // A drag of a hole may give the weapon a pattern of its own, and the view must not jump then.
    if (earlier != subject && !m_document.isDragging()) {
        m_playback.seek(m_playback.duration());
        emit subjectChanged();
    }
    emit changed();
}

void RecoilPreview::selectHoles(const std::vector<std::size_t> &holes)
{
    const std::set<std::size_t> sorted(holes.begin(), holes.end());
    m_document.select({m_document.selection().assets,
                       m_subject.pattern,
                       keysOfHoles(m_spray, m_subject.pattern, holes),
                       {sorted.begin(), sorted.end()}});
}

QString RecoilPreview::whyHolesAreFixed() const
{
    if (!weapon() || !m_plan.weapons.empty() || !m_plan.layers.kicks)
        return tr("To move holes, fire the whole magazine with the kicks on.");
    if (weapon()->isVariant())
        return tr("A variant follows its base. To move holes, select the base.");
    if (weapon()->model == RecoilModelId::None)
        return tr("To move holes, choose a recoil model under Details.");
    if (weapon()->model == RecoilModelId::Random)
        return tr("These holes are the mean of a random kick. To move them, change its ends under Details.");
    return weapon()->recoilStrength(m_options.stance) == 0 ? tr("To move holes, choose a stance that has recoil.")
                                                           : QString();
}

QString RecoilPreview::describeMutedLayers() const
{
    QStringList muted;
    for (const auto &[layer, name] : {std::pair(&Layers::kicks, tr("kicks")),
                                      {&Layers::randomness, tr("randomness")},
                                      {&Layers::sway, tr("sway")},
                                      {&Layers::punch, tr("punch")}}) {
        if (!(m_options.layers.*layer))
            muted.push_back(name);
    }
    return muted.isEmpty() ? QString() : tr("Muted on the Timeline: %1").arg(muted.join(", "));
}

void RecoilPreview::editHolesIn(EditState &state, std::vector<std::size_t> selected,
                                const std::function<void(std::vector<Rotator> &, std::vector<std::size_t> &)> &change,
                                const Rotator &beyond) const
{
    // Holes are edited where they are seen, which is with the sway and in the chosen stance.
    const AssetId id = m_subject.asset;
    const Weapon before = *state.project.find<Weapon>(id);
    const double strength = before.recoilStrength(m_options.stance);
    const auto withSway = [&](std::vector<Rotator> &holes, const auto &combine) {
        const FiringPlan swayOnly{.dueTimes = shotTimesOf(before, int(holes.size())),
                                  .layers = {.kicks = false, .sway = m_plan.layers.sway}};
        std::ranges::transform(holes, fireWeapon(state.project, before, swayOnly).holes(), holes.begin(), combine);
    };
    const auto changeAsSeen = [&](std::vector<Rotator> &holes) {
        withSway(holes, [=](const Rotator &hole, const Rotator &sway) { return hole * strength + sway; });
        change(holes, selected);
        withSway(holes, [=](const Rotator &hole, const Rotator &sway) { return (hole - sway) * (1 / strength); });
    };
    state.solved = editHoles(state.project, id, changeAsSeen, beyond);
    const Weapon &after = *state.project.find<Weapon>(id);
    const AssetId curve = subjectFor(state.project, &after).pattern;
    state.selection = {{id}, curve, keysOfHoles(fireMagazine(state.project, after), curve, selected), selected};
}

const SolveReport *RecoilPreview::solveReport() const
{
    const std::optional<SolveReport> &report = m_document.solved();
    return report && report->weapon == m_subject.asset && canEditHoles()
            && report->targets.size() == m_spray.shots.size()
        ? &*report
        : nullptr;
}

} // namespace dryfire
