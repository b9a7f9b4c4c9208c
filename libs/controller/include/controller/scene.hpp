#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "app/text/events.hpp"
#include "controller/text_field.hpp"
#include "session/session.hpp"

// A snapshot of a board screen, in play or in a replay.

namespace slidestop::controller {

/// What a game's painter draws.
struct Scene {
  const Record* record = nullptr;  ///< Never null. In a replay it continues past `shown`.
  int shown = 0;                   ///< The number of actions that lead to the position shown.

  /// The progress of the last action's animation, from 0 to 1.
  double progress = 1;

  /// The last action's result, such as a bust, is still displayed. Nobody is choosing yet.
  bool lingers = false;

  /// The progress of the win animation: 0 until there is a winner, then rising to 1.
  double celebration = 0;

  /// The cursor of the player to move, as defined by the game's `Controls`.
  std::optional<int> cursor = std::nullopt;

  /// A local player is choosing, so the choices can be clicked.
  bool is_open = false;
  bool shows_odds = true;
  session::Advice advice{};

  /// The cursor shows the choice that was made, and cannot be moved.
  bool is_replayed = false;
  /// The preview of a winning move may show the win. Not in a puzzle, which it would solve.
  bool previews_win = false;
  /// One of the first rivals is playing, so the board points out who is close to winning.
  bool warns_of_threats = false;

  const Position& position() const { return record->history.positions()[shown]; }
  bool is_moving() const { return progress < 1; }

  /// These two require `shown` > 0.
  const Position& before() const { return record->history.positions()[shown - 1]; }
  const Action& last_action() const { return record->history.actions()[shown - 1]; }
};

/// What one turn did.
struct LogLine {
  int player = 0;
  Phrase text;
};

/// The text beside the board. It never reveals a result that the animation has yet to show.
struct SidePanel {
  Phrase caption{};           ///< For the title bar: "Lesson 2 of 8: Pushing".
  Phrase headline{};          ///< "Ada's turn."
  std::optional<int> player;  ///< The player that the headline is about.
  Phrase happened{};  ///< What the last action did. In play, only after a bust or at the end.
  bool turn_has_ended = false;  ///< The last action ended a turn, which is first in `log`.
  app::Remark note{};           ///< From the coach, a lesson or a puzzle.
  std::vector<LogLine> log{};   ///< Turns that have ended, the newest first.
  std::optional<app::Speech> speech = std::nullopt;
  std::vector<std::string> portraits{};  ///< By seat.
  std::array<app::Face, max_seats> faces{};
  std::optional<std::array<int, max_seats>> score = std::nullopt;

  /// A prompt that blocks the game. It is drawn in place of the game's choices.
  std::optional<app::PromptText> prompt = std::nullopt;
  int reply = 0;     ///< The reply under the cursor.
  TextField dice{};  ///< The typed dice, for a prompt that has no replies.

  /// On the analysis board, the position as notation.
  Phrase notation{};

  /// True in a lesson or a puzzle, where the note gives the task and should be read first.
  bool is_exercise = false;
};

}  // namespace slidestop::controller
