#include "widgets/document/RecoilPreview.h"

#include "core/analysis/HoleKeys.h"
#include "core/model/AssetEdits.h"

#include <algorithm>

namespace dryfire {
namespace {

RecoilSubject subjectFor(const Asset *asset)
{
    if (!asset)
        return {};
    if (const auto *weapon = asset->as<Weapon>())
        return {asset->id, weapon->pattern, weapon->kick};
    if (const auto *punch = asset->as<AimPunch>())
        return {asset->id, AssetId::None, punch->curve};
    return {asset->id, AssetId::None, asset->id};
}

} // namespace

RecoilPreview::RecoilPreview(Document &document, QObject *parent)
    : QObject(parent)
    , m_document(document)
{
    connect(&document, &Document::replaced, this, [this] { m_subject = {}; });
    connect(&document, &Document::changed, this, &RecoilPreview::refresh);
    refresh();
}

const Weapon *RecoilPreview::weapon() const
{
    return m_spray.project.find<Weapon>(m_subject.asset);
}

double RecoilPreview::pathTime(std::size_t sample) const
{
    return m_spray.endTime() * double(sample) / double(m_path.size() - 1);
}

AssetId RecoilPreview::chooseAsset() const
{
    const Project &project = m_document.project();
    const auto isPlayable = [&](AssetId id) { return project.find<Weapon>(id) || project.find<AimPunch>(id); };
    const AssetId selected = m_document.selection().current();
    if (isPlayable(selected))
        return selected;
    if (project.find<CurveAsset>(selected)) {
        const std::vector<const Asset *> users = usersOf(project, selected);
        if (std::ranges::count(users, m_subject.asset, &Asset::id) > 0)
            return m_subject.asset;
        return users.empty() ? selected : users.front()->id;
    }
    if (isPlayable(m_subject.asset))
        return m_subject.asset;
    const std::vector<const Weapon *> weapons = project.all<Weapon>();
    return weapons.empty() ? AssetId::None : weapons.front()->id;
}

void RecoilPreview::play()
{
    const Project &project = m_document.project();
    if (const auto *weapon = project.find<Weapon>(m_subject.asset))
        m_spray = fireMagazine(project, *weapon);
    else if (const auto *punch = project.find<AimPunch>(m_subject.asset))
        m_spray = takeHit(project, *punch, {.forward = 1, .right = 0.5}, HitSeverity::Normal);
    else
        m_spray = {project};

    constexpr int samplesPerShot = 10;
    m_path =
        m_spray.sampleAim({0, m_spray.endTime()}, std::clamp(samplesPerShot * int(m_spray.shots.size()), 400, 4000));
    m_playback.setDuration(m_spray.endTime());
}

void RecoilPreview::refresh()
{
    const Project &project = m_document.project();
    const RecoilSubject subject = subjectFor(project.find(chooseAsset()));
    const bool isNew = std::exchange(m_subject, subject) != subject;
    if (isNew || m_path.empty() || project != m_spray.project)
        play();

    const Selection &selection = m_document.selection();
    const auto *pattern = project.find<CurveAsset>(subject.pattern);
    m_selectedHoles = pattern && selection.curve == pattern->id ? holesOfKeys(m_spray, pattern->curve, selection.keys)
                                                                : std::vector<std::size_t>();
    if (isNew) {
        m_playback.seek(m_playback.duration());
        emit subjectChanged();
    }
    emit changed();
}

void RecoilPreview::selectHoles(const std::vector<std::size_t> &holes)
{
    Selection selection{m_document.selection().assets, m_subject.pattern, {}};
    if (const auto *pattern = m_document.project().find<CurveAsset>(m_subject.pattern)) {
        for (const std::size_t hole : holes)
            selection.keys.merge(keysOfHole(m_spray, pattern->curve, hole));
    }
    m_document.select(selection);
}

} // namespace dryfire
