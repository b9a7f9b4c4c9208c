#pragma once

#include <variant>

#include "engine/advice.hpp"
#include "rules/game.hpp"

// What a session reports. The app turns each event into a sentence.

namespace slidestop::session {

// --- Changes to the game. A host forwards these to its guests. ---

/// The base of every such event. `player` caused it, or else was to move.
struct GameChange {
  int player = 0;
};

struct Acted : GameChange {
  int index = 0;  ///< The action's index in the history.
  Action action{};
};

struct WentBack : GameChange {
  int actions_left = 0;
  Action first_undone{};
};

/// A draw or a resignation was taken back.
struct Reopened : GameChange {};
struct Drawn : GameChange {};
struct Conceded : GameChange {};

/// An undo or a draw that needs everyone's consent.
struct Proposed : GameChange {
  std::optional<int> undo_to = std::nullopt;  ///< Actions to keep; nullopt for a draw.
};

struct Declined : GameChange {};

/// Someone else now sits in the player's seat.
struct Reseated : GameChange {};

/// The player has had the coach's help.
struct Helped : GameChange {};

// --- Answers to commands ---

/// The rules or an engine rejected the command.
struct Refused {
  Error error;
};

/// Why a command did nothing.
enum class Ignored : std::uint8_t {
  nothing_to_undo,
  nothing_to_redo,
  no_draw_yet,
  not_your_turn,
  no_help_allowed,
  no_need_to_resign,
  resign_before_pairing,
};

struct DrawPossible {};

/// An undo after the end has made the game a practice copy.
struct PracticeCopy {};

/// A computer could not choose a move, and the session is now paused.
struct ComputerFailed {
  int player = 0;
  Error error;
};

// --- The coach ---

struct HintGiven {
  Reasons reasons;
};

struct TipGiven {
  Reasons reasons;
};

struct ObjectionExplained {
  Reasons reasons;
};

/// The session's advice now shows the value of every choice.
struct ValuesShown {};

/// The session's advice now holds a line by which `winner` wins.
struct WinningLine {
  int winner = 0;
};

// --- Lessons, puzzles and second tries ---

struct Instruction {
  Phrase text;
};

/// The lesson expected another action, which `instruction` names.
struct WrongStep {
  Phrase instruction;
};

/// A wrong answer has been played out. Undo takes it back, for another try.
struct ThinkAgain {
  Phrase text;
  Reasons reasons{};
};

struct AnswerShown {
  Action action;
};

struct LessonDone {
  Phrase text;
  bool is_setback = false;  ///< The lesson showed a bust or a lost game.
};

/// The move was right, and the puzzle goes on.
struct GoodMove {};

struct WrongTry {
  Action action;
  Reasons reasons;
  Phrase task{};  ///< Repeated if there are no reasons.
};

struct Solved {
  Reasons reasons;
  bool with_help = false;
};

struct SecondTryBegun {
  Action played;  ///< The action played in the reviewed game.
};

struct FoundBetter {
  bool is_best = false;
};

using Event =
    std::variant<Acted, WentBack, Reopened, Drawn, Conceded, Proposed, Declined, Reseated, Helped,
                 Refused, Ignored, DrawPossible, PracticeCopy, ComputerFailed, HintGiven, TipGiven,
                 ObjectionExplained, ValuesShown, WinningLine, Instruction, WrongStep, ThinkAgain,
                 AnswerShown, LessonDone, GoodMove, WrongTry, Solved, SecondTryBegun, FoundBetter>;

/// Whether the event has one of the given types.
template <typename... Kinds>
bool is_any_of(const Event& event) {
  return (std::holds_alternative<Kinds>(event) || ...);
}

/// Null if the event is only for local players.
inline const GameChange* game_change_in(const Event& event) {
  return std::visit(
      []<typename Kind>(const Kind& each) -> const GameChange* {
        if constexpr (std::derived_from<Kind, GameChange>) return &each;
        return nullptr;
      },
      event);
}

/// Whether the event makes stale any text or marks about the position.
inline bool changes_position(const Event& event) {
  return game_change_in(event) != nullptr && !is_any_of<Helped>(event);
}

}  // namespace slidestop::session
