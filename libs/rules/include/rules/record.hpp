#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "rules/history.hpp"
#include "rules/seat.hpp"

namespace slidestop {

/// A player's forfeit of a game in a match, such as for an illegal action.
struct Disqualification {
  int player = 0;
  std::string cause{};
  bool operator==(const Disqualification&) const = default;
};

/// Everything that is saved about one game.
struct Record {
  History history{};
  std::vector<Seat> seats{};  ///< In playing order.
  std::uint64_t seed = 0;
  std::int64_t started = 0;  ///< Seconds since 1970, or 0 if unknown.
  std::vector<int> tips{};   ///< For each tip asked for, how many actions had been taken.
  bool practice = false;     ///< Left out of the statistics.
  bool typed_dice = false;   ///< Players roll real dice and type them in.
  bool drawn = false;        ///< Declared a draw, or abandoned as endless.

  bool conceded = false;   ///< The player to move gave up, so the remaining player has won.
  bool helped = false;     ///< A move was taken back, or the coach gave a warning.
  std::uint64_t id = 0;    ///< The same in every copy of a game, or 0 if not yet assigned.
  std::int64_t ended = 0;  ///< Seconds since 1970, or 0 if unknown.
  std::string daily{};     ///< "2031-03-14", if the game uses that day's dice.
  std::vector<Disqualification> forfeits{};
  bool imported = false;  ///< Played somewhere else, so it counts only toward habits.

  /// The indexes of the actions that a computer chose for a person who was away or out of time.
  std::vector<int> stand_in_actions{};

  /// Who conceded, if it was not the player to move. Only network play for two allows that.
  std::optional<int> conceder = std::nullopt;

  bool is_finished() const { return drawn || conceded || is_over(history.current()); }

  /// The winner on the board, or the player to whom the game was conceded.
  std::optional<int> winning_player() const;

  const Seat& seat_to_move() const { return seats.at(player_to_move(history.current())); }
  bool has_person() const;

  /// Whether a computer chose any of that player's actions.
  bool had_stand_in(int player) const;

  /// Whether the game is finished, and a computer chose for its winner, or for anyone if nobody
  /// won. Choosing for a loser does not count, or whoever is losing could void the game.
  bool owes_result_to_stand_in() const;

  /// Plays an action. A roll without dice gets the game's next dice. A Slide-5 game between
  /// computers is marked drawn when `is_drawn_by_rule` says so.
  Result<> take(const Action& action);

  /// Undoes all but the first `actions` actions. Undoing a roll reveals the coming dice, so that
  /// marks the game as practice.
  void go_back_to(int actions);

  /// The index of the last action that a person took, if there is one.
  std::optional<int> before_last_choice_of_person() const;

  /// Whether `go_back_to(actions)` would undo a roll.
  bool has_roll_after(int actions) const;

  /// Notes that the player to move asked for a tip.
  void note_tip();

  /// A seed for the computer to move, unrelated to the dice and different for each action.
  std::uint64_t computer_seed() const;

  bool operator==(const Record&) const = default;
};

}  // namespace slidestop
