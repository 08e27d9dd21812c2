#pragma once

#include "core/model/Field.h"

class QWidget;

namespace dryfire {

class Document;

/// The control for one field of one asset.
struct FieldEditor
{
    QWidget *widget = nullptr;
    std::function<void(const FieldValue &)> show;
};

FieldEditor makeFieldEditor(Document &document, AssetId asset, const Field &field);

/// One undo step.
void editField(Document &document, AssetId asset, const Field &field, const FieldValue &value);

} // namespace dryfire
