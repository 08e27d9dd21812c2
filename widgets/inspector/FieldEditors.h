#pragma once

#include "core/model/Field.h"

class QWidget;

namespace dryfire {

class Document;
class LevelSession;

/// The control for one field of one asset.
struct FieldEditor
{
    QWidget *widget = nullptr;
    std::function<void(const FieldValue &)> show;
};

FieldEditor makeFieldEditor(Document &document, AssetId asset, const Field &field);

/// Offers the collision channels of the current level's game.
FieldEditor makeChannelEditor(LevelSession &level, AssetId asset, const Field &field);
/// One undo step.
void editField(Document &document, AssetId asset, const Field &field, const FieldValue &value);

} // namespace dryfire
