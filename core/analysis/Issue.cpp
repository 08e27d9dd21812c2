#include "core/analysis/Issue.h"

#include <array>

namespace dryfire {

std::string_view keyOf(IssueCode code)
{
    constexpr std::array keys{"missing_reference",
                              "loop_outside_pattern",
                              "started_inside",
                              "kick_start_not_zero",
                              "kick_end_not_zero",
                              "loop_jump",
                              "sway_jump",
                              "keys_off_shots",
                              "reset_tripped",
                              "endless_shake",
                              "kick_not_held",
                              "bad_script",
                              "corner_bounce",
                              "path_blocked",
                              "no_room",
                              "starts_inside",
                              "squad_loses_members",
                              "keys_never_played",
                              "unresolved_collision",
                              "unreadable_curve",
                              "frame_rate_recoil",
                              "position_held",
                              "variant_of_itself",
                              "steep_landing",
                              "sealed_in",
                              "cut_off",
                              "leaves_play_area",
                              "trap",
                              "cover_not_vaultable",
                              "line_up_misses",
                              "spawn_seen"};
    return keys[std::size_t(code)];
}

std::string_view keyOf(Severity severity)
{
    return std::array{"error", "warning", "info"}[std::size_t(severity)];
}

} // namespace dryfire
