#pragma once

#include "core/model/Field.h"
#include "core/model/Project.h"

#include <QString>

#include <span>

namespace dryfire {

/// The settings that the weapons table has a column for.
std::span<const Field *const> weaponTableFields();

struct SheetEdit
{
    /// It is the project with all of the sheet's numbers, and with whatever follows from them.
    Project project;
    /// These headings name no setting.
    std::vector<std::string> ignored = {};
};

/// Whether the text has a row of headings with Weapon or Name, and at least one setting.
bool isWeaponSheet(const QString &text);
/// Reads a table of weapons as a spreadsheet copies or saves it. Rows are matched by name, and columns by a setting's
/// label or key. An empty cell changes nothing. Any cell that cannot be used fails the whole sheet.
Result<SheetEdit> readWeaponSheet(const Project &project, const QString &text, const QString &source);

} // namespace dryfire
