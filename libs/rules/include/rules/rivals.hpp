#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "base/phrase.hpp"

// The ten rivals. The same animals play both games, each with a style for each game.

namespace slidestop {

/// The ids written after `cpu:`, weakest first. A rival's index here is its rung.
inline constexpr std::array<std::string_view, 10> rival_ids{
    "mouse", "bunny", "frog", "duck", "cat", "fox", "panda", "bear", "wolf", "owl"};
inline constexpr int rival_count = rival_ids.size();

std::optional<int> rung_of(std::string_view rival_id);

Phrase rival_name(int rung);

}  // namespace slidestop
