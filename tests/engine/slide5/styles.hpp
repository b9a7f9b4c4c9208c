#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "head_to_head.hpp"
#include "rules/rivals.hpp"

namespace slidestop::slide5 {

/// What each rival is known for, by rung.
inline constexpr std::array<std::string_view, rival_count> trait_names{
    "leaves a five unblocked",         "plays an outer slot",  "slides the most chips",
    "plays a slot on the left",        "copies the last move", "makes a threat when it can",
    "harms the opponent's lines most", "plays a middle slot",  "slides the fewest chips",
    "sees a result 8 to 11 moves away"};

using Traits = std::array<double, rival_count>;

/// Unfinished games in which the player to move cannot make five.
std::vector<History> unfinished_games(Engine& engine, int count);

/// How often each player shows each trait, as a share of the games in which it could. `players` are
/// the rivals from the first rung up, and only those rivals' traits are measured.
std::vector<Traits> traits_of(const std::vector<TestPlayer>& players,
                              const std::vector<History>& games);

}  // namespace slidestop::slide5
