#pragma once

#include "core/model/Changes.h"
#include "core/review/Page.h"

#include <QDate>

namespace dryfire {

struct Version
{
    /// It says where the version comes from, such as "the game".
    QString name;
    Project project;
};

/// A change in a designer's words.
struct ChangeRow
{
    QString asset;
    QString setting;
    QString before;
    QString after;
};

std::vector<ChangeRow> describeChanges(const Project &before, const Project &after);
/// One page with the old and new numbers, sprays, shots and times to kill, and the reason for each weapon. Both
/// versions fire at the target of the newer.
Page patchNotesOf(const Version &before, const Version &after, QDate date);

} // namespace dryfire
