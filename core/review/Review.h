#pragma once

#include "core/analysis/audit/Audit.h"
#include "core/review/LayoutPages.h"

#include <QDate>

namespace dryfire {

struct ReviewSubject
{
    /// The name of the level.
    QString name;
    QDate date;
    Scene scene;
    /// It is null if the level could not be audited, and the problem then says why.
    std::shared_ptr<const Audit> audit = {};
    QString problem = {};
    /// The indices of the findings to list. Without them, all are listed that no note dismisses.
    std::optional<std::vector<std::size_t>> listed = {};
    LayoutPicks picks = {};
    /// An earlier version of the level, to say what has changed since.
    std::optional<Scene> before = {};
};

/// Builds the page that a level's review is, with its pictures. It needs no display, and fails only if it is cancelled.
Result<Page> reviewOf(const ReviewSubject &subject, const Progress &progress = {});

} // namespace dryfire
