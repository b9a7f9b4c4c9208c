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
  bool is_earlier = false;  ///< As for a career.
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
  Seat person{};
  bool is_earlier = false;  ///< A member of the household has this name now, and is someone else.
  Tally tally{};
  int streak = 0;  ///< Wins in a row, up to the latest game.
  int best_streak = 0;
  std::optional<int> best_solo = std::nullopt;  ///< Fewest turns, clean and by the usual rules.
  std::vector<HeadToHead> opponents{};          ///< People and computers, in the order first met.
  std::array<Stars, rival_count> stars{};
  Rating rating{};
  std::vector<double> ratings{};  ///< After each rated game.
  std::vector<double> scores{};   ///< Per game with an opponent: 1, 0.5 or 0.
  unsigned feats = 0;
  DaySet days{};
  std::map<std::string, int> daily_turns{};  ///< By date.

  /// The highest rung that the ladder offers. A duel by the usual rules opens the rung above any
  /// rival; any other win opens one more at most.
  int next_rung = 0;

  int star_count() const;
};

/// The career of each local person who has a counted game, most games played first. `games` comes
/// from `Owners::identify` and `counted_games`; any that are not the tutor's game are skipped.
std::vector<Career> careers_in(std::span<const Summary> games, const Household& household,
                               const Tutor& tutor);

/// The profile's career, or an empty one if `careers` has none for it.
Career career_of(const Profile& profile, std::span<const Career> careers, const Tutor& tutor);

/// The rating of a new player.
Rating first_rating(const Tutor& tutor);

/// The rating of a level or a rival as an opponent.
Rating rating_of_computer(std::string_view id, const Tutor& tutor);

/// The rung nearest in rating, but at most two above the strongest computer that the player has
/// beaten. Until they have beaten one, the lowest rung.
int fair_rung(const Career& career, const Tutor& tutor);

}  // namespace slidestop::session
