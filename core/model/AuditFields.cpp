#include "core/model/AuditAssets.h"
#include "core/model/FieldTables.h"
#include "core/model/PlacementFields.h"

namespace dryfire {

AssetType startType()
{
    std::vector<Field> fields{
        locationField<StartMarker>("An audit sets out from the floor under it."), levelField<StartMarker>(),
        bindField<StartMarker, &StartMarker::team>({.key = "team",
                                                    .label = "Team",
                                                    .group = "Start",
                                                    .help = "Starts with the same name here belong to one team."})};
    return {AssetKind::Start, "starts", "Start", "Starts", std::make_shared<StartMarker>(), std::move(fields)};
}

AssetType traversalType()
{
    const auto isPad = [](const Asset &asset) { return asset.as<Traversal>()->type == TraversalKind::JumpPad; };
    std::vector<Field> fields{
        bindField<Traversal, &Traversal::type>(
            {.key = "type",
             .label = "Kind",
             .group = "Traversal",
             .choices = {{"jump_pad", "Jump pad"}, {"ladder", "Ladder"}, {"teleporter", "Teleporter"}},
             .help = "A ladder is climbed at 200 cm/s, and a teleporter takes no time."}),
        bindField<Traversal, &Traversal::velocity>(
            {.key = "velocity",
             .label = "Launch",
             .group = "Traversal",
             .unit = "cm/s",
             .minimum = -100'000,
             .maximum = 100'000,
             .step = 2,
             .appliesTo = isPad,
             .help = "The velocity that a jump pad gives: forward along its yaw, right and up."}),
        bindField<Traversal, &Traversal::offset>(
            {.key = "offset",
             .label = "Other end",
             .group = "Traversal",
             .unit = "cm",
             .minimum = -limits::coordinate,
             .maximum = limits::coordinate,
             .step = 1,
             .appliesTo = std::not_fn(isPad),
             .help = "Where a ladder or a teleporter leads, measured from its location."}),
        bindField<Traversal, &Traversal::isTwoWay>({.key = "two_way",
                                                    .label = "Both ways",
                                                    .group = "Traversal",
                                                    .appliesTo = std::not_fn(isPad),
                                                    .help = "It also leads back from the other end."}),
        locationField<Traversal>("Where a player steps onto it."),
        rotationField<Traversal>("Its yaw turns a jump pad's launch."),
        levelField<Traversal>(),
    };
    return {AssetKind::Traversal,          "traversals",     "Traversal", "Pads, ladders, teleporters",
            std::make_shared<Traversal>(), std::move(fields)};
}

AssetType objectiveType()
{
    std::vector<Field> fields{locationField<ObjectiveMarker>("Each team's time to the floor under it is measured."),
                              levelField<ObjectiveMarker>()};
    return {AssetKind::Objective, "objectives", "Objective", "Objectives", std::make_shared<ObjectiveMarker>(),
            std::move(fields)};
}

AssetType noteType()
{
    const auto dismisses = [](const Asset &asset) { return !asset.as<Note>()->dismissedCode.empty(); };
    std::vector<Field> fields{
        bindField<Note, &Note::text>({.key = "text",
                                      .label = "Text",
                                      .group = "Note",
                                      .help = "It is shown beside the pin, and in the review."}),
        bindField<Note, &Note::dismissedCode>(
            {.key = "dismisses",
             .label = "Dismisses",
             .group = "Note",
             .appliesTo = dismisses,
             .help = "The code of the finding at this place that is meant to be so."}),
        bindField<Note, &Note::dismissedObject>(
            {.key = "object",
             .label = "On the object",
             .group = "Note",
             .appliesTo = dismisses,
             .help = "The name of the object that the dismissed finding is about."}),
        locationField<Note>("Where the pin is stuck."),
        levelField<Note>(),
    };
    return {AssetKind::Note, "notes", "Note", "Notes", std::make_shared<Note>(), std::move(fields)};
}

AssetType bookmarkType()
{
    std::vector<Field> fields{
        bindField<Bookmark, &Bookmark::text>({.key = "text",
                                              .label = "Text",
                                              .group = "Bookmark",
                                              .help = "It is shown with the bookmark's picture in the review."}),
        bindField<Bookmark, &Bookmark::projection>(
            {.key = "projection",
             .label = "View",
             .group = "Bookmark",
             .choices = {{"perspective", "Perspective"}, {"top", "Top"}, {"side", "Side"}, {"front", "Front"}},
             .help = "The kind of view that the bookmark shows."}),
        bindField<Bookmark, &Bookmark::distance>({.key = "distance",
                                                  .label = "Distance",
                                                  .group = "Bookmark",
                                                  .unit = "cm",
                                                  .minimum = 1,
                                                  .maximum = 5e6,
                                                  .step = 5,
                                                  .help = "How far the camera is from what it looks at."}),
        bindField<Bookmark, &Bookmark::isCut>(
            {.key = "cut", .label = "Cut", .group = "Bookmark", .help = "Cuts away the level above a height."}),
        bindField<Bookmark, &Bookmark::cutHeight>(
            {.key = "cut_height",
             .label = "Cut height",
             .group = "Bookmark",
             .unit = "cm",
             .minimum = -limits::coordinate,
             .maximum = limits::coordinate,
             .step = 4,
             .appliesTo = [](const Asset &asset) { return asset.as<Bookmark>()->isCut; },
             .help = "The level above this height is not drawn."}),
        locationField<Bookmark>("What the camera looks at."),
        rotationField<Bookmark>("The direction in which the camera looks."),
        levelField<Bookmark>(),
    };
    return {AssetKind::Bookmark, "bookmarks", "Bookmark", "Bookmarks", std::make_shared<Bookmark>(), std::move(fields)};
}

} // namespace dryfire
