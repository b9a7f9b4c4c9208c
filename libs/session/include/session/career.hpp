#pragma once

#include <array>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "rules/rivals.hpp"
#include "session/household.hpp"
#include "session/rating.hpp"
#include "session/summary.hpp"

// What a person has done in one game. All of it is worked out from the records.

namespace slidestop::session {

/// A solo game is played, but neither won nor lost.
struct Tally {
  int played = 0;
  int won = 0;
  int drawn = 0;
  int lost = 0;
};

struct HeadToHead {
  Seat opponent;
  Tally tally{};
};

/// The three stars of a rival on the ladder.
struct Stars {
  bool won = false;
  bool won_unaided = false;
  bool won_twice_running = false;
  bool won_last = false;

  int count() const { return (won ? 1 : 0) + (won_unaided ? 1 : 0) + (won_twice_running ? 1 : 0); }
};

struct Career {
  std::string name{};
  Tally tally{};
  int streak = 0;  ///< Wins in a row, up to the latest game.
  int best_streak = 0;
  std::optional<int> best_solo = std::nullopt;  ///< In turns, of a clean game by the usual rules.
  std::vector<HeadToHead> opponents{};          ///< People and computers, as they were first met.
  std::array<Stars, rival_count> stars{};
  Rating rating{};
  std::vector<double> ratings{};  ///< After each rated game.
  std::vector<double> scores{};   ///< Of each game that had an opponent: 1, a half or 0.
  unsigned feats = 0;
  Ids days{};
  std::map<std::string, int> daily_turns{};  ///< By date.

  int star_count() const;

  /// The highest rival whom the ladder offers: the one above the highest that has been beaten.
  int next_rung() const;
};

/// Of everyone here who has a game that counts, the one who played most first. The games are those
/// of `counted_games`, and any that are not of the tutor's game are passed over.
std::vector<Career> careers_in(std::span<const Summary> games, const Household& household,
                               const Tutor& tutor);

/// A career that has not begun, if the profile has none among these.
Career career_of(const Profile& profile, std::span<const Career> careers, const Tutor& tutor);

/// Where everyone's rating begins.
Rating first_rating(const Tutor& tutor);

/// How a game against a level or a rival is rated.
Rating rating_of_computer(std::string_view id, const Tutor& tutor);

/// The rival who is nearest in rating, but at most two rungs above the strongest computer that the
/// player has beaten. Until they have beaten one, it is the gentlest.
int fair_rung(const Career& career, const Tutor& tutor);

}  // namespace slidestop::session
