#pragma once

#include <cstdint>
#include <string_view>

namespace slidestop::cantstop {

inline constexpr int max_players = 4;

/// The players' colours in playing order, and white for the towers.
enum class Color : std::uint8_t { red, yellow, green, blue, white };

/// The colour of a player from 0 to 3.
constexpr Color color_of(int player) { return static_cast<Color>(player); }
constexpr int player_of(Color color) { return static_cast<int>(color); }

/// "yellow"
std::string_view name_of(Color color);

/// 'Y'
char letter_of(Color color);

}  // namespace slidestop::cantstop
