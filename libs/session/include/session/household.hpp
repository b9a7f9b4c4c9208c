#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "rules/seat.hpp"

// The people who play on this machine: their settings, their profiles, and the progress that game
// records do not show.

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

struct Profile {
  std::string name;
  std::vector<std::string> former_names{};  ///< Old records and progress still use these.
  std::string portrait{};                   ///< Empty to derive the portrait from the name.
  std::optional<bool> coach = std::nullopt;
  std::string language{};
  int head_start = 0;
  bool shows_rating = false;
  bool inherits = false;  ///< Also owns the progress made before profiles existed.
  bool removed = false;   ///< Kept, so that old games do not recreate the profile.

  bool has_name(std::string_view any_name) const;
  bool operator==(const Profile&) const = default;
};

/// A lesson, a puzzle or a daily challenge that someone has done.
struct Achievement {
  Game game{};
  std::string id{};     ///< One word of lower-case letters, digits and any of `-_.:`.
  std::string owner{};  ///< Empty if it was done with no profile.
  bool operator==(const Achievement&) const = default;
};

using Ids = std::set<std::string, std::less<>>;

struct Household {
  std::vector<Profile> profiles{};
  std::vector<Achievement> achievements{};

  /// Null if nobody has or had that name. May return a removed profile.
  const Profile* find(std::string_view name) const;

  /// The profiles that have not been removed.
  std::vector<Profile> members() const;
  Ids done_by(const Profile& profile, Game game) const;

  /// Finds, restores or creates the person's profile. The first named person takes over the
  /// nameless profile and its progress.
  Profile& find_or_add(std::string_view name);

  /// Fails if the new name is invalid or belongs to someone else.
  Result<> rename(std::string_view old_name, std::string_view new_name);
};

/// The profile of whoever plays before anyone has given a name.
Profile nameless_profile();

}  // namespace slidestop::session
