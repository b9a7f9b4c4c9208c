#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "duel.hpp"
#include "rules/rivals.hpp"

namespace slidestop::slide5 {

/// What each rival is known for, by rung.
inline constexpr std::array<std::string_view, rival_count> trait_names{
    "leaves a five unblocked",      "plays an outer slot",  "pushes chips",
    "plays a slot on the left",     "copies the last move", "makes a threat when it can",
    "weakens the opponent's lines", "plays a middle slot",  "sets the biggest trap",
    "finds a win of 9 or 11 moves"};

using Traits = std::array<double, rival_count>;

/// Games so far, in which the player to move has no five to make.
std::vector<History> unfinished_games(Engine& engine, int count);

/// How often each player shows each trait, as a share of the games that give it the chance.
std::vector<Traits> traits_of(const std::vector<Duellist>& players,
                              const std::vector<History>& games);

}  // namespace slidestop::slide5
