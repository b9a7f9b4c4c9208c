#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "rules/history.hpp"
#include "rules/seat.hpp"

namespace slidestop {

/// A player was put out of a match's game, as for an answer that is not legal.
struct Disqualification {
  int player = 0;
  std::string cause{};
  bool operator==(const Disqualification&) const = default;
};

/// Everything about one game that is worth keeping.
struct Record {
  History history{};
  std::vector<Seat> seats{};  ///< In playing order.
  std::uint64_t seed = 0;
  std::int64_t started = 0;  ///< Seconds since 1970, or 0 if unknown.
  std::vector<int> tips{};   ///< For each tip asked for, how many actions had been taken.
  bool practice = false;     ///< Left out of the statistics.
  bool typed_dice = false;   ///< Players roll real dice and type them in.
  bool drawn = false;        ///< Called a draw, or given up as endless.

  bool conceded = false;   ///< The player to move gave up, so the one who is left has won.
  bool helped = false;     ///< A move was taken back, or the coach gave a warning.
  std::uint64_t id = 0;    ///< The same in every copy of a game, or 0 if it has none yet.
  std::int64_t ended = 0;  ///< As `started`.
  std::string daily{};     ///< "2031-03-14", if it has that day's dice.
  std::vector<Disqualification> forfeits{};

  bool is_finished() const { return drawn || conceded || is_over(history.current()); }

  /// The winner on the board, or the one to whom the game was conceded.
  std::optional<int> winning_player() const;

  const Seat& seat_to_move() const { return seats.at(player_to_move(history.current())); }
  bool has_person() const;

  /// Takes an action. A roll that has no dice gets the game's next ones, and a Slide-5 game
  /// between computers is drawn when the rules say so.
  Result<> take(const Action& action);

  /// Goes back to when so many actions had been taken. Going back past a roll lets a player see
  /// the dice coming, so it makes the game practice.
  void go_back_to(int actions);

  /// How many actions had been taken before a person's last one, if a person has taken any.
  std::optional<int> before_last_choice_of_person() const;

  /// Whether going back to there would pass a roll.
  bool has_roll_after(int actions) const;

  /// Notes that the player to move asked for a tip.
  void note_tip();

  /// A seed for the computer to move, unrelated to the dice and different for each action.
  std::uint64_t computer_seed() const;

  bool operator==(const Record&) const = default;
};

}  // namespace slidestop
