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

  /// Appends an action. On an error the history is unchanged.
  Result<> push(const Action& action);

  void reserve(std::size_t actions) {
    actions_.reserve(actions);
    positions_.reserve(actions + 1);
  }

  /// Keeps only the first `size` actions.
  void truncate(int size);

  /// How many times the current position has occurred, including now.
  int repetitions() const;

  int rolls() const;

  /// The turns that have ended: moves in Slide-5; stops, busts and resignations in Can't Stop.
  int turns_ended() const;

  bool operator==(const History&) const = default;

 private:
  std::vector<Position> positions_;
  std::vector<Action> actions_;
};

/// Appends one action as a person would type it. On an error the history is unchanged. A forced
/// pairing may be omitted, and `as_meant` is applied. With `follows_roll`, a play is never the
/// pairing of the dice on the table, but comes from another roll.
Result<> push_typed_action(History& history, const Action& action, bool follows_roll = false);

/// Whether a Slide-5 game between computers ends here: a third repetition, or 300 moves.
bool is_drawn_by_rule(const History& history);

/// The history of any text that `parse_game_text` reads whole.
Result<History> parse_history(Game game, std::string_view text);
std::string to_string(const History& history);

}  // namespace slidestop
