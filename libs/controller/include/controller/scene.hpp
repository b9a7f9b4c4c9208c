#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "app/text/events.hpp"
#include "controller/text_field.hpp"
#include "session/session.hpp"

// A board on the screen at one moment, whether it is being played or replayed.

namespace slidestop::controller {

/// What a game's painter draws.
struct Scene {
  const Record* record = nullptr;  ///< Never null. In a replay it goes on past `shown`.
  int shown = 0;                   ///< How many of its actions have been taken.

  /// How far the last of those has been shown happening, from 0 to 1.
  double progress = 1;

  /// The last action is over but still in sight, as a bust is. Nobody is choosing yet.
  bool lingers = false;

  /// From 0 to 1 for a moment after a win, and 1 from then on. It is 0 until there is a winner.
  double cheer = 0;

  /// What the player to move is pointing at, in the terms of the game's `Controls`.
  std::optional<int> cursor = std::nullopt;

  /// A person here is choosing, so the choices can be clicked.
  bool is_open = false;
  bool shows_odds = true;
  session::Advice advice{};

  /// The cursor shows what was chosen at the time, and cannot be moved.
  bool is_replayed = false;

  const Position& position() const { return record->history.positions()[shown]; }
  bool is_moving() const { return progress < 1; }

  /// These two need an action to have been taken.
  const Position& before() const { return record->history.positions()[shown - 1]; }
  const Action& last_action() const { return record->history.actions()[shown - 1]; }
};

/// What one turn did.
struct LogLine {
  int player = 0;
  Phrase text;
};

/// What there is to read beside the board. It never tells what the scene has yet to show.
struct SidePanel {
  Phrase caption{};             ///< For the title bar: "Lesson 2 of 8: Pushing".
  Phrase headline{};            ///< "Ada's turn."
  std::optional<int> player;    ///< Whom the headline is about.
  Phrase happened{};            ///< What the last action did.
  bool turn_has_ended = false;  ///< By that action, so the log's first line is about it too.
  app::Remark note{};           ///< From the coach, a lesson or a puzzle.
  std::vector<LogLine> log{};   ///< Turns that have ended, the newest first.
  std::optional<app::Speech> speech = std::nullopt;
  std::vector<std::string> portraits{};  ///< By seat.
  std::optional<std::array<int, max_seats>> score = std::nullopt;

  /// A question that holds the game up. It takes the place of the game's choices.
  std::optional<app::PromptText> prompt = std::nullopt;
  int reply = 0;     ///< The one that the cursor is on.
  TextField dice{};  ///< For a question that has no replies.

  /// On the analysis board, the position as notation.
  Phrase notation{};

  /// It is a lesson or a puzzle, so the note says what to do and is the first thing to read.
  bool is_exercise = false;
};

}  // namespace slidestop::controller
