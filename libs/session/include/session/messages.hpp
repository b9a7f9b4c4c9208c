#pragma once

#include <cstdint>
#include <optional>

#include "engine/advice.hpp"
#include "rules/record.hpp"

// What goes into a session, and what comes out of it.

namespace slidestop::play {

/// Stands for whichever person at this keyboard a command makes sense for.
inline constexpr int anyone_here = -1;

/// What a player wants. A key, a typed line and a message from far away all become one of these.
struct Command {
  enum class Verb : std::uint8_t {
    choose,  ///< Take `action`. A roll has dice only where the players type them.
    undo,
    redo,
    draw,
    resign,
    tip,  ///< Each time it is repeated, the coach says more.
    yes,  ///< These three answer the session's `query`.
    no,
    why,
    proceed,  ///< People have had time to see what a computer intends, so let it.
  };

  Verb verb = Verb::choose;
  Action action{};
  int seat = anyone_here;
  bool sure = false;  ///< The player has been asked already, or needs no asking.
};

/// Something that has happened. `words` makes a sentence of each.
struct Event {
  enum class Kind : std::uint8_t {
    // News: these change the game for everyone, so a host passes them on to its guests.
    acted,          ///< `player` took `action`, which is number `number` from 0.
    went_back,      ///< Only `number` actions are left. The first to go was `player`'s `action`.
    reopened,       ///< A draw or a resignation was taken back.
    drawn,          ///< The game was called a draw.
    conceded,       ///< `player` gave up, and that ended the game.
    proposed_undo,  ///< `player` asks the others to go back to `number` actions.
    proposed_draw,
    declined,  ///< `player` said no to what was proposed.
    reseated,  ///< `seat` has taken `player`'s place.
    advised,   ///< Someone has had the coach's help.

    // These are only for whoever is here.
    refused,  ///< `error` says why.
    nothing_to_undo,
    nothing_to_redo,
    no_draw_yet,
    draw_possible,
    not_your_turn,
    no_help_allowed,
    no_need_to_resign,
    practice_copy,    ///< Play has left a finished game, and goes on in a copy.
    computer_failed,  ///< `player` cannot move, because of `error`. The session is paused.
    hint,             ///< These three have `reasons`.
    tip,
    objection_explained,
    values,       ///< The advice now shows the value of every choice.
    instruction,  ///< A lesson says `detail`.
    wrong_step,   ///< A lesson wanted `action`.
    think_again,  ///< A lesson's answer was wrong, and `detail` says why.
    lesson_done,  ///< With `detail`.
    task,         ///< A puzzle asks `detail`.
    good_move,    ///< The puzzle goes on.
    wrong_try,    ///< `action` is not the answer, for `reasons`.
    solved,       ///< With no help, and for `reasons`.
    solved_with_help,
    second_try,    ///< In the game, `player` chose `action` here.
    found_better,  ///< `action` is good, or with `number` 1 the best.
    winning_line,  ///< The advice has a `line`, by which `player` wins.
    aside,         ///< Something about a shared table, such as who has come or gone.
  };

  Kind kind = Kind::acted;
  int player = 0;
  int number = 0;
  Action action{};
  Seat seat{};
  Reasons reasons{};
  Phrase detail{};
  std::optional<Error> error = std::nullopt;

  bool is_news() const { return kind <= Kind::advised; }
};

/// Work for an engine or a bot. It is about the end of the history.
struct Question {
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
struct Answer {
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
struct Query {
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

}  // namespace slidestop::play
