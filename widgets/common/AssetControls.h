#pragma once

#include "core/model/Project.h"

#include <QIcon>

class QComboBox;
class QMenu;
class QWidget;

namespace dryfire {

class Document;

QIcon assetIcon(const Asset &asset);

/// Fills a combo box with "None" and the assets of a kind, each with its id as data. Cheap when nothing has changed.
void listAssets(QComboBox &combo, const Project &project, AssetKind kind);

/// Renames as one undo step, or says in the status bar why not.
void renameWithHint(QWidget *widget, Document &document, AssetId id, const QString &name);

/// The names of the assets that refer to `target`, leaving out one asset and its variants.
QStringList otherUsers(const Project &project, AssetId target, AssetId except);

/// Offers to give each of these weapons a variant, with one entry for each modifier.
void fillVariantMenu(QMenu &menu, Document &document, const std::vector<AssetId> &weapons);

} // namespace dryfire
