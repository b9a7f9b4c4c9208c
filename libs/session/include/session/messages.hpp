#pragma once

#include <cstdint>
#include <optional>

#include "engine/advice.hpp"
#include "rules/record.hpp"
#include "session/events.hpp"

// What goes into a session, and what comes out of it.

namespace slidestop::session {

/// As a command's seat: whichever local player the command makes sense for.
inline constexpr int any_local_seat = -1;

/// What a player wants. A key, a typed line and a network message each become a `Command`.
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
    proceed,  ///< Carry out a computer's intended action, which people have had time to see.
  };

  Verb verb = Verb::choose;
  Action action{};
  int seat = any_local_seat;
  bool sure = false;  ///< Skips the confirmation prompt.
};

/// Work for an engine or a bot, about the last position of `history`.
struct EngineRequest {
  enum class Kind : std::uint8_t {
    move,  ///< Choose a move as `seat`, using `seed`.
    tip,
    hint,
    judge,   ///< Grade `action`.
    check,   ///< A tip, and the judgement of `action`.
    values,  ///< A tip, for the analysis board to show until its study comes.
    study,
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
    think,   ///< Run the session's `engine_request` and reply with `id`. Replaces any earlier
             ///< request.
    cancel,  ///< The last engine request is no longer needed.
    roll,    ///< Call `roll_with`, with secure random bits.
    save,    ///< The record has changed.
    send,    ///< Pass `command` to the host.
  };

  Kind kind = Kind::save;
  int id = 0;
  Command command{};
};

/// A question for the local players, which blocks the game until it is answered.
struct Prompt {
  enum class Kind : std::uint8_t {
    resign,
    doubt,      ///< The game's own "are you sure?" about `action`.
    undo_roll,  ///< Going back past a roll would make it a practice game.
    draw,
    coach,       ///< The coach objects to `action`, which has that `grade`.
    dice,        ///< Answered by choosing a roll that has its dice.
    allow_undo,  ///< This and `allow_draw` are proposals from `player`, who is remote.
    allow_draw,
  };

  Kind kind = Kind::resign;
  int player = 0;
  Action action{};
  Grade grade = Grade::best;
};

}  // namespace slidestop::session
