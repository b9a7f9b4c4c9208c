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

// The people who play on this computer, what they have chosen, and what they have done that no
// record shows.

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
  int next_first = 0;  ///< Whose turn it is to go first, when they take turns.
  std::array<int, max_seats> head_starts{};  ///< A person with a profile has their own instead.
  bool operator==(const Lineup&) const = default;
};

struct Settings {
  Theme theme = Theme::automatic;
  Pace pace = Pace::normal;
  bool animation = true;
  bool odds = true;
  bool coach = false;  ///< For whoever has not chosen for themselves, and so is the language.
  bool picture = true;
  bool mouse = true;
  bool bell = true;
  std::string language{};  ///< Empty to follow the environment.
  std::string profile{};   ///< Who played last.
  std::map<Game, Lineup> lineups{};
  std::optional<Game> game = std::nullopt;  ///< The last that was chosen at the front door.
  bool operator==(const Settings&) const = default;
};

struct Profile {
  std::string name;
  std::vector<std::string> former_names{};  ///< Records and progress keep the name of their day.
  std::string portrait{};                   ///< Empty for one that follows from the name.
  std::optional<bool> coach = std::nullopt;
  std::string language{};
  int head_start = 0;
  bool shows_rating = false;
  bool inherits = false;  ///< What was done before there were profiles is theirs too.
  bool removed = false;   ///< It stays, so that their games do not bring them back.

  bool answers_to(std::string_view any_name) const;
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

  /// Null if nobody has or had that name. It may be a profile that was removed.
  const Profile* find(std::string_view name) const;

  /// Those who have not been removed.
  std::vector<Profile> members() const;
  Ids done_by(const Profile& profile, Game game) const;

  /// Makes a profile for a person, or brings back theirs. The first person to have a name takes
  /// over what was done without one.
  Profile& welcome(std::string_view name);

  /// Refuses a name that is not one, or that is someone else's.
  Result<> rename(std::string_view old_name, std::string_view new_name);
};

/// The profile of whoever plays before anyone has given a name.
Profile nameless_profile();

}  // namespace slidestop::session
