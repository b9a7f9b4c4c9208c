#pragma once

#include <cstdint>
#include <optional>

#include "engine/advice.hpp"
#include "rules/record.hpp"
#include "session/events.hpp"

// What goes into a session, and what comes out of it.

namespace slidestop::session {

/// Stands for whichever person at this keyboard a command makes sense for.
inline constexpr int any_local_seat = -1;

/// What a player wants. A key, a typed line and a message from far away all become one of these.
struct Command {
  enum class Verb : std::uint8_t {
    choose,  ///< Take `action`. A roll has dice only where the players type them.
    undo,
    redo,
    draw,
    resign,
    tip,  ///< Each time it is repeated, the coach says more.
    yes,  ///< These three answer the session's `prompt`.
    no,
    why,
    proceed,  ///< People have had time to see what a computer intends, so let it.
  };

  Verb verb = Verb::choose;
  Action action{};
  int seat = any_local_seat;
  bool sure = false;  ///< The player has been asked already, or needs no asking.
};

/// Work for an engine or a bot. It is about the end of the history.
struct EngineRequest {
  enum class Kind : std::uint8_t {
    move,  ///< `seat`'s, with `seed`.
    tip,
    hint,
    judge,   ///< `action`.
    check,   ///< A tip, and the judgement of `action`.
    study,   ///< And a tip.
    review,  ///< The whole history.
  };

  Kind kind = Kind::move;
  History history{};
  Seat seat{};
  std::uint64_t seed = 0;
  Action action{};
};

/// Only the part that was asked for is filled in. A hint is a tip with no choices.
struct EngineReply {
  std::optional<Error> error = std::nullopt;
  Action action{};
  Tip tip{};
  Judgement judgement{};
  Study study{};
  Review review{};
};

/// What a session needs done, since it does no input or output itself.
struct Request {
  enum class Kind : std::uint8_t {
    think,   ///< Answer the session's `question`, under this `id`. It replaces the one before.
    cancel,  ///< The last question no longer matters.
    roll,    ///< Call `roll_with`, with bits that nobody can foresee.
    save,    ///< The record has changed.
    send,    ///< Pass `command` to the host.
  };

  Kind kind = Kind::save;
  int id = 0;
  Command command{};
};

/// A question for the people here, which holds the game up until it is answered.
struct Prompt {
  enum class Kind : std::uint8_t {
    resign,
    doubt,      ///< The game's own "are you sure?" about `action`.
    undo_roll,  ///< Going back past a roll would make it a practice game.
    draw,
    coach,       ///< The coach objects to `action`, which has that `grade`.
    dice,        ///< Answered by choosing a roll that has its dice.
    allow_undo,  ///< `player`, who is far away, has proposed it.
    allow_draw,
  };

  Kind kind = Kind::resign;
  int player = 0;
  Action action{};
  Grade grade = Grade::best;
};

}  // namespace slidestop::session
