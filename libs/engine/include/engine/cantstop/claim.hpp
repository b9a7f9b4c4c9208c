#pragma once

#include <cstdint>
#include <vector>

#include "base/phrase.hpp"
#include "rules/cantstop/action.hpp"

namespace slidestop::cantstop {

/// One statement by the coach about a position, addressed to the player to move. Each kind's
/// comment names the fields that it uses.
struct Claim {
  enum class Kind : std::uint8_t {
    unexplained,  ///< No one difference accounts for the advice.
    close_call,
    almost_as_good,  ///< The worse `play` is too close to the best to need a reason.
    play_on,         ///< Rather than resign.

    // Roll or stop.
    stop_to_win,
    stop_bust_certain,
    stop_nothing_to_gain,
    stop_for_risk,   ///< The chance of a bust is high.
    stop_for_stake,  ///< It is not high, but a bust would undo a great deal.
    stop_for_tops,   ///< Stopping captures the `columns`.
    roll_low_risk,
    roll_worth_risk,
    roll_opponent_may_win,   ///< `player` needs one more column, and that makes rolling right.
    roll_opponent_may_take,  ///< After a stop, the main danger is that `player` takes `column`.
    roll_nothing_to_lose,
    roll_nothing_to_keep,  ///< The steps so far add nothing to the chance of winning.
    roll_no_bust,
    roll_forced,       ///< Stopping is forbidden in `column`.
    risk_over_limit,   ///< `chance` of a bust, which is over the `limit` at which rolling breaks
                       ///< even.
    risk_under_limit,  ///< The same, under the limit.
    stake_in_points,   ///< A bust undoes `count` steps, worth `loss`. A good roll adds `gain`.
    stake_in_turns,    ///< The same, in a game for one.

    // For the best `play`: the main cause of its lead, with no figures.
    take,
    take_only_play,
    take_either,  ///< `other` is just as good.
    take_to_win,
    take_for_top,           ///< Of `column`.
    take_to_stop,           ///< The play leaves no tower where stopping is forbidden.
    take_for_tower,         ///< `count` towers stay free.
    take_for_later_column,  ///< A tower stays free for `column`.
    take_for_safety,        ///< Fewer rolls will bust.
    take_to_keep_moving,    ///< The other play leaves a tower on a top, where no roll can move it.
    take_for_room,          ///< The other play takes a tower near to a top.
    take_for_steps,         ///< The play takes two steps, and the other one.
    take_for_short_column,
    take_for_jump,
    take_for_height,     ///< The player is further up `column` than up one of the other play's.
    take_near_top,       ///< The same, where little of `column` remains.
    take_for_race,       ///< `player` is well up `column` too.
    take_to_avoid_race,  ///< `player` is well ahead in the other play's `column`.

    // Against a worse `play`: the figures of one cause. Those named `other` are the best play's.
    misses_win,
    misses_top,
    cannot_stop,        ///< Because of `column`.
    spends_towers,      ///< The play uses `count` towers.
    spends_last_tower,  ///< Then the next roll has that `chance` of a bust.
    shuts_out,          ///< No tower is left for `column`, where the player is on square `count`.
    busts_more,         ///< The next roll has that `chance` of a bust, against `other_chance`.
    busts_more_later,   ///< The same, on average, for the first roll with no tower free.
    little_room,        ///< The play reaches square `count` of `column`, a little below its top.
    reaches_dead_end,   ///< The play reaches the top of `column`.
    smaller_share,      ///< The play climbs `share` of a column in total, against `other_share`.
    lower_height,       ///< It reaches square `count` of `column`, against `other_count` of
                        ///< `other_column`.
    ignores_race,       ///< The player stays on square `count` of `column`; `player` is on
                        ///< `other_count`.
    may_be_wasted,      ///< `player` is on square `count` of `column`.

    // Hints.
    hint_risk,  ///< A bust undoes `count` steps, and has that `chance`.
    hint_tops,
    hint_markers,
    hint_towers,
    hint_odds,
    hint_share,
    hint_height,
    hint_compare,
  };

  Kind kind = Kind::unexplained;
  std::vector<int> columns{};  ///< The columns that a screen should highlight.
  Play play{};
  Play other{};
  int column = 0;
  int other_column = 0;
  int player = 0;
  int count = 0;
  int other_count = 0;
  double chance = 0;
  double other_chance = 0;
  double limit = 0;
  double share = 0;
  double other_share = 0;
  double loss = 0;  ///< In winning chance from 0 to 1, or in turns.
  double gain = 0;

  bool operator==(const Claim&) const = default;
};

/// "6 and 9", "7 twice" or "11".
Phrase play_label(Play play);

/// One whole sentence. Players missing from `names` are called by their colours.
Phrase explain(const Claim& claim, const PlayerNames& names);

/// Whether the sentence gives away the best choice.
bool reveals_best(const Claim& claim);

}  // namespace slidestop::cantstop
