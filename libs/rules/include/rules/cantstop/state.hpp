#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "base/result.hpp"
#include "rules/cantstop/action.hpp"
#include "rules/cantstop/board.hpp"

namespace slidestop::cantstop {

inline constexpr int standard_goal = 3;

/// The highest goal, in columns, allowed for this number of players.
constexpr int highest_goal(int players) { return players <= 2 ? 5 : 7 - players; }

/// A description of a position, not yet validated. Players count from 0.
struct Setup {
  int players = 2;
  int goal = standard_goal;
  Variant variant = Variant::standard;
  int turn = 0;
  std::array<Column::Markers, column_count> markers{};  ///< By column from 2, then by player.
  std::array<int, column_count> towers{};               ///< By column from 2; 0 for none.
  std::optional<Dice> dice = std::nullopt;
  std::array<bool, max_players> resigned{};
};

/// A handicap: starts the player's markers `quarters` (0 to 2) of the way up every column.
void give_head_start(Setup& setup, int player, int quarters);

/// The whole state of a game: the board, whose turn it is, and who has resigned.
class State {
 public:
  /// The start of a standard game for two.
  State();

  /// Refuses a position that the rules cannot produce.
  static Result<State> create(const Setup& setup);

  /// The set-up from which `create` makes this state.
  Setup setup() const;

  const Board& board() const { return board_; }
  int players() const { return players_; }
  int goal() const { return goal_; }
  Variant variant() const { return board_.variant(); }

  /// The player to move, from 0. Unchanged by the action that ends the game.
  int turn() const { return turn_; }

  /// A roll that awaits its pairing.
  const std::optional<Dice>& dice() const { return dice_; }
  bool has_resigned(int player) const;

  /// A player can win only by stopping, and the turn does not pass after a win.
  std::optional<int> winner() const { return is_won_ ? std::optional<int>(turn_) : std::nullopt; }

  /// Whether someone has won or everyone has resigned.
  bool is_over() const { return is_won_ || resigned_[turn_]; }

  /// The column in which the forced variant forbids stopping, if any.
  std::optional<int> forced_column() const;

  bool operator==(const State&) const = default;
  friend Result<State> apply(const State& state, const Action& action);

 private:
  Result<> roll(const Roll& action);
  Result<> roll_without_dice(Play outcome);
  Result<> play(Play action);
  Result<> climb(Play action);
  Result<> bust();
  Result<> stop();
  Result<> resign();
  Result<> pass_turn();
  void note_win() { is_won_ = board_.columns_won(color_of(turn_)) >= goal_; }

  Board board_;
  std::optional<Dice> dice_;
  std::array<bool, max_players> resigned_{};
  std::uint8_t players_ = 2;
  std::uint8_t goal_ = standard_goal;
  std::uint8_t turn_ = 0;
  bool is_won_ = false;
};

/// A roll that busts passes the turn at once.
Result<State> apply(const State& state, const Action& action);

/// With a roll pending, its plays. Otherwise roll (without dice), stop unless forbidden, and
/// resign.
std::vector<Action> legal_actions(const State& state);

}  // namespace slidestop::cantstop
