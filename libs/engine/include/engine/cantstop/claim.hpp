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
    play_on,  ///< Rather than resign.

    // Roll or stop.
    stop_to_win,
    stop_bust_certain,
    stop_nothing_to_gain,
    stop_for_odds,  ///< `chance` of a bust, which is over the `limit` at which rolling breaks even.
    roll_for_odds,  ///< The same, under the limit.
    roll_nothing_to_lose,
    roll_nothing_to_keep,  ///< The steps so far add nothing to the chance of winning.
    roll_no_bust,
    roll_forced,        ///< Stopping is forbidden in `column`.
    stake_in_points,    ///< A bust undoes `count` steps, worth `loss`. A good roll adds `gain`.
    stake_in_turns,     ///< The same, in a game for one.
    wins_columns,       ///< Stopping captures the `columns`.
    opponent_may_win,   ///< `player` needs one more column, and that makes rolling right.
    opponent_may_take,  ///< After a stop, the main danger is that `player` takes `column`.

    // For the best `play`.
    take,
    take_only_play,
    take_either,  ///< `other` is just as good.
    take_to_win,
    take_for_top,     ///< Of `column`.
    take_to_stop,     ///< The play leaves no tower where stopping is forbidden.
    take_for_tower,   ///< `count` towers stay free.
    take_for_odds,    ///< `chance` that a roll hits a column with a tower that can climb.
    take_for_share,   ///< The play climbs `share` of a column in total.
    take_for_height,  ///< The play reaches square `count` of `column`.
    take_for_race,    ///< `player` has a marker in `column` too.

    // Against a worse `play`. Each is the counterpart of a kind above.
    misses_win,
    misses_top,
    cannot_stop,    ///< Because of `column`.
    spends_towers,  ///< The play uses `count` towers.
    worse_odds,     ///< `chance`
    smaller_share,  ///< `share`
    lower_height,   ///< The play gets no higher than square `count` of `column`.
    ignores_race,   ///< With `player`.
    may_be_wasted,  ///< `player` has a marker in `column`.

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
  int player = 0;
  int count = 0;
  double chance = 0;
  double limit = 0;
  double share = 0;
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
