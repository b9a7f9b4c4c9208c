#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "rules/game.hpp"
#include "rules/seat.hpp"

namespace slidestop::session {

/// Only `automatic` obeys NO_COLOR.
enum class Theme : std::uint8_t { automatic, dark, light, high_contrast, colour_blind };

/// How quickly a computer's turn is shown.
enum class Pace : std::uint8_t { slow, normal, fast };

/// Who goes first, where it is not simply the first seat.
enum class Opener : std::uint8_t { first_seat, coin_toss, take_turns };

/// The last game that was set up.
struct Lineup {
  std::vector<Seat> seats{};  ///< None, or a number that can play.
  std::map<std::string, std::string> options{};
  Opener opener = Opener::first_seat;
  int next_first = 0;  ///< The seat that goes first next, with `Opener::take_turns`.
  std::array<int, max_seats> head_starts{};  ///< A person with a profile has their own instead.
  bool operator==(const Lineup&) const = default;
};

struct Settings {
  Theme theme = Theme::automatic;
  Pace pace = Pace::normal;
  bool animation = true;
  bool odds = true;
  bool coach = false;  ///< Like `language`, a default that a profile can override.
  bool picture = true;
  bool mouse = true;
  bool bell = true;
  std::string language{};  ///< Empty to follow the environment.
  std::string profile{};   ///< Who played last.
  std::map<Game, Lineup> lineups{};
  std::optional<Game> game = std::nullopt;  ///< The last one picked in the game chooser.
  bool operator==(const Settings&) const = default;
};

}  // namespace slidestop::session
