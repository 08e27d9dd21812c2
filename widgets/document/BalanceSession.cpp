#include "widgets/document/BalanceSession.h"

#include "core/files/Text.h"
#include "core/model/AssetEdits.h"

namespace dryfire {

BalanceSession::BalanceSession(Document &document, QObject *parent)
    : QObject(parent)
    , m_document(document)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(120);
    connect(&m_pause, &QTimer::timeout, this, [this] { run(m_wanted.options.runs); });
    connect(&document, &Document::replaced, this, [this] {
        m_choices.leftOut.clear();
        m_choices.only.clear();
        m_results.clear();
        m_wanted = {};
    });
    connect(&document, &Document::gameVersionChanged, this, &BalanceSession::refresh);
    connect(&document, &Document::changed, this, &BalanceSession::refresh);
}

BalanceSession::~BalanceSession()
{
    *m_isOutdated = true;
}

void BalanceSession::changeChoices(const std::function<void(BalanceChoices &)> &change)
{
    const BalanceChoices before = m_choices;
    change(m_choices);
    if (m_choices != before)
        refresh();
}

void BalanceSession::setWatching(const QObject *view, bool isWatching)
{
    if (!isWatching)
        m_watchers.erase(view);
    else if (m_watchers.insert(view).second)
        refresh();
}

void BalanceSession::finish()
{
    if (m_pause.isActive()) {
        m_pause.stop();
        run(m_wanted.options.runs);
    }
    m_job.finish();
    m_ghostJob.finish();
}

void BalanceSession::refresh()
{
    if (m_watchers.empty())
        return;
    const Project &project = m_document.project();
    Request request{project,
                    {},
                    {evenDistances(m_choices.farthest, distanceCount), m_choices.skill, m_choices.stance,
                     settingsOf(project).vitals}};
    m_needs.clear();
    for (const Weapon *weapon : project.all<Weapon>()) {
        if (m_choices.only.empty() ? m_choices.leftOut.contains(weapon->id)
                                   : std::ranges::count(m_choices.only, weapon->id) == 0)
            continue;
        if (const std::string needs = describeLeftOut(*weapon); !needs.empty()) {
            m_needs.push_back(toQString(needs));
            continue;
        }
        request.contenders.push_back({weapon->id});
        if (m_choices.tapping)
            request.contenders.push_back({weapon->id, m_choices.tapping});
    }
    if (std::exchange(m_wanted, request) != request) {
        constexpr int coarseRuns = 100;
        *std::exchange(m_isOutdated, std::make_shared<std::atomic<bool>>()) = true;
        m_isRefined = false;
        run(coarseRuns);
        m_pause.start();
    }
    refreshGhosts();
    emit changed();
}

void BalanceSession::refreshGhosts()
{
    Request request{m_document.gameVersion().value_or(Project()), {}, m_wanted.options};
    for (const Contender &contender : m_wanted.contenders) {
        if (const Weapon *ghost = m_document.ghostOf(*m_wanted.project.find<Weapon>(contender.weapon));
            ghost && !contender.tapping && describeLeftOut(*ghost).empty())
            request.contenders.push_back(contender);
    }
    if (request.contenders.empty())
        request = {};
    if (std::exchange(m_ghostsWanted, request) == request)
        return;
    m_ghostJob.request([this, request]() -> LatestJob::Delivery {
        return [this, ghosts = balanceWeapons(request.project, request.contenders, request.options)] {
            m_ghosts = ghosts.value_or(std::vector<WeaponBalance>());
            emit changed();
        };
    });
}

const WeaponBalance *BalanceSession::stillValid(const Contender &contender) const
{
    const auto known = std::ranges::find(m_refined, contender, &WeaponBalance::contender);
    std::set<AssetId> used = referencesOf(*m_wanted.project.find(contender.weapon));
    used.insert({contender.weapon, Project::settingsId});
    const auto isUnchanged = [&](AssetId id) { return m_wanted.project.find(id) == m_refinedFor.project.find(id); };
    return known != m_refined.end() && m_wanted.options == m_refinedFor.options
            && std::ranges::all_of(used, isUnchanged)
        ? &*known
        : nullptr;
}

void BalanceSession::run(int runs)
{
    // A result without ranges stands for one that is yet to be worked out.
    std::vector<WeaponBalance> known;
    std::vector<Contender> stale;
    for (const Contender &contender : m_wanted.contenders) {
        const WeaponBalance *valid = stillValid(contender);
        known.push_back(valid ? *valid : WeaponBalance());
        if (!valid)
            stale.push_back(contender);
    }
    const bool isFull = runs == m_wanted.options.runs || stale.empty();
    m_job.request([=, this, request = m_wanted, isOutdated = m_isOutdated]() mutable -> LatestJob::Delivery {
        BalanceOptions options = request.options;
        options.runs = runs;
        const Result<std::vector<WeaponBalance>> fresh =
            balanceWeapons(request.project, stale, options, [&] { return isFull && *isOutdated; });
        if (isFull && *isOutdated)
            return [] {};
        for (std::size_t next = 0; WeaponBalance & result : known) {
            if (fresh && result.ranges.empty())
                result = (*fresh)[next++];
        }
        return [=, this] {
            m_problem = fresh ? QString() : toQString(fresh.error().message());
            m_results = fresh ? known : std::vector<WeaponBalance>();
            m_isRefined = isFull && !*isOutdated;
            if (isFull && fresh) {
                m_refined = known;
                m_refinedFor = request;
            }
            emit changed();
        };
    });
}

void BalanceSession::setMapRanges(const MapRanges &ranges)
{
    if (std::exchange(m_mapRanges, ranges) != ranges)
        emit changed();
}

} // namespace dryfire
