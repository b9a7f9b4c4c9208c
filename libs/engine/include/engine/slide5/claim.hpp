#pragma once

#include <cstdint>

#include "base/phrase.hpp"
#include "rules/slide5/state.hpp"

namespace slidestop::slide5 {

/// One statement by the coach about a position, addressed to the player to move. Kinds whose names
/// begin with "look" are estimates; the others are facts about the board, or proofs.
struct Claim {
  enum class Kind : std::uint8_t {
    unexplained,  ///< No reason was found for the preceding claim.

    // About the position.
    threatened,  ///< If it were their move, the opponent would win in `count`, from `reply` on.
    lost,
    can_win,  ///< In `count` moves.
    can_win_slowly,
    can_fork,
    must_defend,  ///< As `threatened`, but it names no slot.
    pitfalls,     ///< At least `count` slots lose, but not all.
    looks_calm,

    // About `slot`, which is worse than the best move. The opponent's answer is `reply`.
    hands_over_five,
    allows_win,  ///< In `count` moves.
    allows_fork,
    loses,  ///< Slowly. `reply` is 0 if the opponent's winning answer is not known.
    spoils_win,
    misses_quick_win,
    wins_later,
    helps_line,     ///< The move gives the opponent `count` chips in a line.
    spoils_line,    ///< The move breaks up the mover's own `count` in a line.
    allows_threat,  ///< The answer threatens to win in `count` moves.
    allows_line,    ///< The answer makes `count` in a line.
    allows_break,   ///< The answer breaks up the mover's `count` in a line.
    names_answer,   ///< The `reply` of the preceding claim.
    looks_losing,
    looks_spoiling,   ///< The best move looks like a win, and this one does not.
    looks_less_sure,  ///< Both moves look like wins.
    looks_cramping,   ///< After the answer, `count` slots look bad, against `other_count` after the
                      ///< best.
    looks_lenient,    ///< `count` answers look bad, against `other_count` after the best move.
    looks_weaker,
    looks_close,

    // About `slot`, which is the best move. These must stay last, for `reveals_best`.
    makes_five,
    makes_five_for_both,
    forks,        ///< Threatens five in two lines, and no answer stops both.
    forces_five,  ///< Threatens five in one line, and every answer still allows a five.
    wins,         ///< In `count` moves, this one included.
    wins_slowly,  ///< In more than `count` moves.
    blocks,       ///< As `stops_that`, in a sentence that stands alone.
    stops_that,   ///< The opponent had a win in `count` moves, and no longer has.
    avoids_that,  ///< The opponent has no win in `count` moves after it, and had none before.
    threatens,    ///< To win in `count` more moves.
    builds_line,  ///< Of `count` chips.
    breaks_line,  ///< Of `count` chips.
    knocks_off,
    takes_middle,
    clears_middle,
    sets_trap,      ///< `count` answers lose.
    trap_may_fail,  ///< With the best answer, the game is drawn.
    only_win,
    only_draw,
    only_hope,  ///< Every other slot loses. This one might too.
    draws,
    all_win,     ///< Each of `slots`.
    all_draw,    ///< Each of `slots`, and no slot wins.
    look_equal,  ///< Each of `slots`.
    holds_out,   ///< No slot loses more slowly.
    looks_winning,
    looks_pressing,  ///< It leaves the opponent fewer good answers than another move does.
    looks_safest,
    looks_best,
  };

  Kind kind = Kind::unexplained;
  Side mover = Side::x;
  Cells cells = 0;     ///< The lines that a screen should highlight.
  int slot = 0;        ///< The mover's slot, or 0 for none.
  int reply = 0;       ///< The opponent's slot, or 0 for none.
  int count = 0;       ///< A count of moves includes only the winner's.
  unsigned slots = 0;  ///< One bit each, with slot 1 the lowest.
  int other_count = 0;

  bool operator==(const Claim&) const = default;
};

/// One whole sentence. If `names` is empty, the players are called x and o.
Phrase explain(const Claim& claim, const PlayerNames& names);

/// Whether the sentence gives away the best move.
bool reveals_best(const Claim& claim);

}  // namespace slidestop::slide5
