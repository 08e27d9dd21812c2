#pragma once

#include "core/analysis/balance/MapWins.h"
#include "widgets/document/Document.h"
#include "widgets/document/LatestJob.h"

#include <QTimer>

#include <atomic>
#include <set>

namespace dryfire {

/// What is compared, and how. None of it is part of the project.
struct BalanceChoices
{
    /// All other weapons are compared, so one that is added shows at once.
    std::set<AssetId> leftOut = {};
    /// When there are any, exactly these are compared.
    std::vector<AssetId> only = {};
    /// When it is set, each weapon is also fired this way.
    std::optional<Tapping> tapping = {};
    PlayerSkill skill = {};
    std::optional<Stance> stance = {};
    /// The longest distance on the chart, in centimetres.
    double farthest = 6000;

    bool operator==(const BalanceChoices &) const = default;
};

/// Compares the project's weapons on another thread while a view shows the results. After a change, the weapons that
/// it affects are fired a few times at once, and in full when the changes pause.
class BalanceSession : public QObject
{
    Q_OBJECT

public:
    static constexpr int distanceCount = 24;

    explicit BalanceSession(Document &document, QObject *parent = nullptr);
    ~BalanceSession() override;

    Document &document() const { return m_document; }
    const BalanceChoices &choices() const { return m_choices; }
    void changeChoices(const std::function<void(BalanceChoices &)> &change);
    /// Views call this as they are shown and hidden. Nothing is worked out while there is none.
    void setWatching(const QObject *view, bool isWatching);

    /// They may be of an earlier state of the project, and so name a weapon that it no longer has.
    const std::vector<WeaponBalance> &results() const { return m_results; }
    /// The results of the game's versions of the compared weapons that differ from them.
    const std::vector<WeaponBalance> &ghosts() const { return m_ghosts; }
    /// It has no shares until a level has been audited.
    const MapRanges &mapRanges() const { return m_mapRanges; }
    void setMapRanges(const MapRanges &ranges);
    bool isRefined() const { return m_isRefined; }
    /// Says why there are no results, or is empty.
    const QString &problem() const { return m_problem; }
    /// Says for each chosen weapon that lacks a number what it needs.
    const QStringList &needs() const { return m_needs; }
    /// Blocks until the results are refined.
    void finish();

signals:
    void changed();

private:
    struct Request
    {
        Project project;
        std::vector<Contender> contenders;
        BalanceOptions options;

        bool operator==(const Request &) const = default;
    };

    void refresh();
    void refreshGhosts();
    void run(int runs);
    /// Gives the refined result of a contender if nothing that it depends on has changed since, and otherwise null.
    const WeaponBalance *stillValid(const Contender &contender) const;

    Document &m_document;
    BalanceChoices m_choices;
    MapRanges m_mapRanges;
    std::set<const QObject *> m_watchers;
    Request m_wanted;
    Request m_refinedFor;
    std::vector<WeaponBalance> m_refined;
    std::vector<WeaponBalance> m_results;
    Request m_ghostsWanted;
    std::vector<WeaponBalance> m_ghosts;
    bool m_isRefined = true;
    QString m_problem;
    QStringList m_needs;
    QTimer m_pause;
    /// It is set once a refinement is no longer wanted.
    std::shared_ptr<std::atomic<bool>> m_isOutdated = std::make_shared<std::atomic<bool>>();
    LatestJob m_job;
    LatestJob m_ghostJob;
};

} // namespace dryfire
