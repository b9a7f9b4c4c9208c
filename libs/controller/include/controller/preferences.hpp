#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "rules/cantstop/game_master.hpp"
#include "rules/seat.hpp"

namespace slidestop::controller {

enum class Theme : std::uint8_t { automatic, dark, light, high_contrast, colour_blind };
enum class Pace : std::uint8_t { slow, normal, fast };

constexpr const char* pace_name(Pace pace) {
  return std::array{"slow", "normal", "fast"}.at(static_cast<int>(pace));
}

/// What the player has chosen in the menus, kept from one run to the next.
struct Preferences {
  Theme theme = Theme::automatic;
  Pace pace = Pace::normal;
  bool animation = true;
  bool odds = true;
  bool coach = false;
  std::vector<Seat> seats{};  ///< Of the last game that was set up.
  int goal = cantstop::standard_goal;
  cantstop::Variant variant = cantstop::Variant::standard;
  bool operator==(const Preferences&) const = default;
};

}  // namespace slidestop::controller
