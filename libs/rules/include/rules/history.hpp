#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "rules/game.hpp"

namespace slidestop {

inline constexpr int max_actions = 100'000;
inline constexpr int repetitions_for_draw = 3;
inline constexpr int moves_for_draw = 300;

/// A start and the legal actions taken from it, with the position after each.
class History {
 public:
  explicit History(const Position& start = {}) : positions_{start} {}

  Game game() const { return game_of(start()); }
  const Position& start() const { return positions_.front(); }
  const Position& current() const { return positions_.back(); }
  int size() const { return static_cast<int>(actions_.size()); }
  const std::vector<Action>& actions() const { return actions_; }

  /// One more than there are actions: action i leads from position i to position i + 1.
  const std::vector<Position>& positions() const { return positions_; }

  /// Takes an action, or changes nothing and says why not.
  Result<> push(const Action& action);

  /// Keeps only the first so many actions.
  void truncate(int size);

  /// How often the current position has stood, this time included.
  int repetitions() const;

  int rolls() const;

  /// The turns that have ended: moves in Slide-5; stops, busts and resignations in Can't Stop.
  int turns_ended() const;

  bool operator==(const History&) const = default;

 private:
  std::vector<Position> positions_;
  std::vector<Action> actions_;
};

/// Takes one action as a person writes it, or changes nothing and says why not. `bust` stands for
/// a roll that busts, a forced pairing may have been left out, and `as_meant` applies.
Result<> take_written(History& history, std::string_view word);

/// Whether a Slide-5 game between computers ends here: a third repetition, or 300 moves.
bool is_drawn_by_rule(const History& history);

/// A position, which ` then ` and a list of actions may follow.
Result<History> parse_history(Game game, std::string_view text);
std::string to_string(const History& history);

}  // namespace slidestop
