#include "core/model/AuditAssets.h"
#include "core/model/FieldTables.h"
#include "core/model/PlacementFields.h"

namespace dryfire {

AssetType startType()
{
    std::vector<Field> fields{locationField<StartMarker>("An audit sets out from the floor under it."),
                              levelField<StartMarker>()};
    return {AssetKind::Start, "starts", "Start", "Starts", std::make_shared<StartMarker>(), std::move(fields)};
}

AssetType noteType()
{
    const auto dismisses = [](const Asset &asset) { return !asset.as<Pin>()->dismissedCode.empty(); };
    std::vector<Field> fields{
        bindField<Pin, &Pin::text>({.key = "text",
                                    .label = "Text",
                                    .group = "Note",
                                    .help = "It is shown beside the pin, and in the review."}),
        bindField<Pin, &Pin::dismissedCode>({.key = "dismisses",
                                             .label = "Dismisses",
                                             .group = "Note",
                                             .appliesTo = dismisses,
                                             .help = "The code of the finding at this place that is meant to be so."}),
        bindField<Pin, &Pin::dismissedObject>({.key = "object",
                                               .label = "On the object",
                                               .group = "Note",
                                               .appliesTo = dismisses,
                                               .help = "The name of the object that the dismissed finding is about."}),
        locationField<Pin>("Where the pin is stuck."),
        levelField<Pin>(),
    };
    return {AssetKind::Note, "notes", "Note", "Notes", std::make_shared<Pin>(), std::move(fields)};
}

} // namespace dryfire
