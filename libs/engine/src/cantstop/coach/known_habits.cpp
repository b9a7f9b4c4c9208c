#include "engine/cantstop/known_habits.hpp"

#include <algorithm>
#include <cstdlib>

#include "cantstop/coach/bust_risk.hpp"
#include "cantstop/solver/turn.hpp"

namespace slidestop::cantstop {
namespace {

/// In the order of `known_habits`.
enum HabitBit : std::uint8_t {
  stops_with_free_tower,
  stops_in_a_race,
  stops_when_behind,
  stops_on_safe_columns,
  stops_with_little_at_stake,
  rolls_on_a_top,
  rolls_on_risky_columns,
  rolls_with_much_at_stake,
  likes_edge_columns,
  likes_middle_columns,
  spends_towers_early,
  saves_towers,
  chases_opponents,
  avoids_opponents,
  leaves_high_markers,
  overlooks_opponents,
};

/// The risk on 6, 7 and 8 is 8%, and on 5, 7 and 9 just under this.
constexpr double safe_columns_risk = 0.15;

/// The square of the highest opponent, or 0.
int opponent_square(const Situation& situation, std::size_t track) {
  const auto opponent = situation.top_opponent(track);
  return opponent ? situation.markers[*opponent][track] : 0;
}

/// Whether an opponent is in the track's top third, so that the steps below a top may be lost.
bool is_threatened(const Turn& turn, std::size_t track) {
  const int length = column_length(column_of(track));
  return turn.square(track) < length && 3 * opponent_square(turn.situation, track) >= 2 * length;
}

HabitBit habit_of_stopping(const Turn& turn) {
  const Situation& situation = turn.situation;
  if (!turn.climb.towers.full()) return stops_with_free_tower;
  for (const Climb::Tower tower : turn.climb.towers) {
    if (is_threatened(turn, tower.track)) return stops_in_a_race;
  }
  for (std::size_t seat = 0; seat < situation.seats; ++seat) {
    if (seat != situation.mover && situation.needed[seat] == 1) return stops_when_behind;
  }
  return next_roll_risk(turn.paths, turn.climb) <= safe_columns_risk ? stops_on_safe_columns
                                                                     : stops_with_little_at_stake;
}

HabitBit habit_of_rolling(const Turn& turn) {
  if (turn.climb.tops() > 0) return rolls_on_a_top;
  return next_roll_risk(turn.paths, turn.climb) <= safe_columns_risk ? rolls_with_much_at_stake
                                                                     : rolls_on_risky_columns;
}

/// What a play does. All but `towers` count its steps.
struct PlayTraits {
  PlayTraits(const Turn& turn, Play play) : towers(turn.after(play).towers.size()) {
    for (const int column : columns_of(play)) {
      const std::size_t track = track_of(column);
      const int theirs = opponent_square(turn.situation, track);
      const bool is_high = 2 * turn.square(track) > column_length(column);
      at_edges += std::abs(column - 7) >= 3 ? 1 : 0;
      in_middle += std::abs(column - 7) <= 1 ? 1 : 0;
      ++(theirs > 0 ? in_company : alone);
      high_up += is_high ? 1 : 0;
      if (2 * theirs > column_length(column)) in_races += is_high ? 1 : -1;
    }
  }

  std::size_t towers;
  int at_edges = 0;
  int in_middle = 0;
  int in_company = 0;
  int alone = 0;
  int high_up = 0;
  int in_races = 0;  ///< A step in a race that is all but lost counts against.
};

HabitSet habits_of_play(const Turn& turn, const PlayTraits& taken, const PlayTraits& best) {
  return HabitSet()
      .set(likes_edge_columns, taken.at_edges > best.at_edges)
      .set(likes_middle_columns, taken.in_middle > best.in_middle)
      .set(spends_towers_early, taken.towers > best.towers)
      .set(saves_towers, taken.towers < best.towers)
      .set(chases_opponents, taken.in_company > best.in_company)
      .set(avoids_opponents, !turn.situation.solo() && taken.alone > best.alone)
      .set(leaves_high_markers, taken.high_up < best.high_up)
      .set(overlooks_opponents, taken.in_races < best.in_races);
}

}  // namespace

const std::vector<Habit>& known_habits() {
  using enum Habit::Kind;
  static const std::vector<Habit> all{
      {"stops-with-free-tower", lapse, phrase("You stop while a tower is still free."),
       phrase("A free tower makes a bust rare, so roll again.")},
      {"stops-in-a-race", lapse,
       phrase("You stop in a column that someone else is close to winning."),
       phrase("Your steps there are not safe, so try for the top now.")},
      {"stops-when-behind", lapse, phrase("You stop too soon when someone is about to win."),
       phrase("You may not get another turn, so take more risks.")},
      {"stops-on-safe-columns", lapse,
       phrase("You stop too soon on safe columns, such as 6, 7 and 8."),
       phrase("Few rolls bust there, so go for a longer climb.")},
      {"stops-with-little-at-stake", lapse, phrase("You stop too soon, with little to lose."),
       phrase("After only a few steps, another roll is often worth the risk.")},
      {"rolls-on-a-top", lapse, phrase("You roll on with a tower on a top."),
       phrase("Stop, and the column is yours.")},
      {"rolls-on-risky-columns", lapse, phrase("You roll too long on risky columns."),
       phrase("Look at the risk before you roll. If it is high, stop early.")},
      {"rolls-with-much-at-stake", lapse, phrase("You roll on with too much to lose."),
       phrase("Even safe columns bust in the end. After a long climb, stop.")},
      {"likes-edges", preference, phrase("You pick the columns at the edges too often."),
       phrase("They are hard to hit again. Look nearer the middle first.")},
      {"likes-middle", preference, phrase("You pick 6, 7 and 8 too often."),
       phrase("A step in a shorter column is worth more, so look there too.")},
      {"spends-towers", preference, phrase("You put your towers out too soon."),
       phrase("Climb where you have a tower already, and keep one free.")},
      {"saves-towers", preference, phrase("You pass up good steps to keep a tower free."),
       phrase("A tower in a good column is well spent.")},
      {"chases-opponents", preference, phrase("You follow others into their columns too often."),
       phrase("Your steps are lost if they reach the top first.")},
      {"avoids-opponents", preference, phrase("You keep away from other players' columns."),
       phrase("Join the race: whoever wins it wipes out the others' steps.")},
      {"leaves-high-markers", preference, phrase("You pass up the columns where you are high."),
       phrase("Only tops count, so build on your highest markers.")},
      {"overlooks-opponents", preference, phrase("You overlook where the others stand."),
       phrase("Race them where you are close. Leave a column where they are far ahead.")},
  };
  return all;
}

HabitSet habits_shown(const State& state, const Action& choice, const Action& best) {
  const Turn turn(state);
  if (std::holds_alternative<Stop>(choice)) return HabitSet().set(habit_of_stopping(turn));
  if (std::holds_alternative<Roll>(choice)) return HabitSet().set(habit_of_rolling(turn));
  if (!state.dice()) return {};
  return habits_of_play(turn, {turn, std::get<Play>(choice)}, {turn, std::get<Play>(best)});
}

}  // namespace slidestop::cantstop
