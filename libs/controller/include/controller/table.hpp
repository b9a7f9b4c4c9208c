#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "engine/advice.hpp"
#include "engine/puzzle.hpp"
#include "rules/cantstop/pairing.hpp"
#include "rules/record.hpp"

namespace slidestop::controller {

/// A real game: it is saved, and can be followed by a rematch.
struct Contest {
  std::array<int, cantstop::max_players> earlier_wins{};  ///< By seat.
  bool has_offered_draw = false;
  bool is_daily = false;
};
struct LessonRun {
  int lesson = 0;
};
struct PuzzleRun {
  int puzzle = 0;
  bool daily = false;
};

/// Another go at a decision that a review found fault with.
struct Retry {};

using Purpose = std::variant<Contest, LessonRun, PuzzleRun, Retry>;

/// Shows the last action happening. The game's state has already changed.
struct Animation {
  std::chrono::milliseconds length{};
  std::chrono::milliseconds elapsed{};

  bool is_running() const { return elapsed < length; }

  /// From 0 to 1.
  double progress() const {
    return is_running() ? std::chrono::duration<double>(elapsed) / length : 1;
  }
};

enum class Tone : std::uint8_t { plain, advice, good, bad };

/// What the coach is saying about this position.
struct Note {
  std::string text;
  Tone tone = Tone::plain;
  std::optional<Action> marked = std::nullopt;  ///< To point out on the board.
  Analysis values{};
  bool shows_values = false;
};

/// The screen on which a board is played: in a game, a lesson, a puzzle or a second try.
struct Table {
  Record record;
  Purpose purpose = Contest{};
  std::vector<Action> undone{};  ///< The next to redo is last.

  int slot = 3;    ///< Slide-5: where the chip waits.
  int option = 0;  ///< Can't Stop: an index into `options_of`.

  Animation animation{};
  bool shows_bust = false;  ///< The dice of a bust are still on the table.
  Note note{};
  bool completed = false;  ///< The lesson, puzzle or second try is done.

  std::optional<Action> held = std::nullopt;  ///< Chosen, and waiting for the coach or the pace.
  std::optional<Judgement> objection = std::nullopt;  ///< The coach's, to the last choice.
  std::chrono::milliseconds wait{};                   ///< Until a computer goes on.
  bool paused = false;
  bool skipping = false;  ///< A computer's turn is being played out at once.

  const Position& position() const { return record.history.current(); }
  bool is_over() const { return completed || record.is_finished(); }
  bool is_computers_turn() const { return !is_over() && record.seat_to_move().computer; }
  bool is_persons_turn() const { return !is_over() && !shows_bust && !is_computers_turn(); }

  /// While a bust is shown: only one computer's, before another's turn, goes by itself.
  bool bust_needs_key() const;

  /// Everyone who is not a computer has resigned.
  bool people_have_left() const;
};

/// A row among Can't Stop's choices.
struct Option {
  std::optional<cantstop::Action> action;  ///< Nothing for one that is shown but cannot be chosen.
  std::optional<cantstop::Pairing> pairing;  ///< Nothing for roll, stop and resign, in that order.
};

std::vector<Option> options_of(const cantstop::State& state);

/// Each seat's wins at this table, the game on the board included.
std::array<int, cantstop::max_players> score_of(const Table& table);

}  // namespace slidestop::controller
