#include "engine/slide5/known_habits.hpp"

#include "slide5/board.hpp"
#include "slide5/play/levels.hpp"
#include "slide5/search/prover.hpp"

namespace slidestop::slide5 {
namespace {

/// In the order of `known_habits`.
enum HabitBit : std::uint8_t {
  misses_fives,
  leaves_fives,
  opens_fives,
  misses_short_wins,
  allows_short_wins,
  likes_outer_slots,
  likes_middle_slots,
  likes_left_slots,
  likes_right_slots,
  likes_long_pushes,
  likes_short_pushes,
  copies_last_slot,
  likes_threats,
  likes_breaking_lines,
};

/// A win in three moves of the winner's, in plies.
constexpr int short_win = 5;

/// What a move does.
struct MoveTraits {
  MoveTraits(const State& state, Move move)
      : slot(move.slot), place((move.slot - 1) % lane_length), pushed(state.push(move)->pushed) {
    const Successors next(Board::of(state));
    const Board after = next[slot - 1];
    const bool goes_on = has_lane(next.continuing(), slot - 1);
    makes_five = has_lane(next.winning(), slot - 1);
    allows_five = goes_on ? wins_within(after, 1) : !makes_five;
    wins_soon = goes_on ? loses_within(after, short_win - 1) : makes_five;
    loses_soon = goes_on ? wins_within(after, short_win) : !makes_five;
    threatens = goes_on && wins_within(after.passed(), 3);
    their_lines = line_strength(after.mine);
  }

  bool is_outer() const { return place == 0 || place == lane_length - 1; }
  bool is_middle() const { return place == lane_length / 2; }
  bool is_left() const { return slot <= lane_length; }

  int slot;
  int place;  ///< Among the slots of its side.
  int pushed;
  bool makes_five = false;
  bool allows_five = false;
  bool wins_soon = false;
  bool loses_soon = false;
  bool threatens = false;
  int their_lines = 0;
};

HabitSet lapses_of(const State& state, const MoveTraits& taken, const MoveTraits& best) {
  if (best.makes_five) return HabitSet().set(misses_fives, !taken.makes_five);
  if (taken.allows_five && !best.allows_five) {
    return HabitSet().set(wins_within(Board::of(state).passed(), 1) ? leaves_fives : opens_fives);
  }
  if (best.wins_soon) return HabitSet().set(misses_short_wins, !taken.wins_soon);
  return HabitSet().set(allows_short_wins, taken.loses_soon && !best.loses_soon);
}

}  // namespace

const std::vector<Habit>& known_habits() {
  using enum Habit::Kind;
  static const std::vector<Habit> all{
      {"misses-fives", lapse, phrase("You miss a chance to make five."),
       phrase("Before each move, try every slot for a five.")},
      {"leaves-fives", lapse, phrase("You leave the other player's five unblocked."),
       phrase("Before each move, ask what they would play next.")},
      {"opens-fives", lapse, phrase("Your own push lets the other player make five."),
       phrase("Look at where a push takes their chips.")},
      {"misses-short-wins", lapse, phrase("You miss wins in two or three moves."),
       phrase("Look for a move that makes two threats at once.")},
      {"allows-short-wins", lapse, phrase("You allow wins in two or three moves."),
       phrase("Break up their lines of three before they grow.")},
      {"likes-edges", preference, phrase("You play the outer slots too often."),
       phrase("More lines pass through the middle, so look there first.")},
      {"likes-middle", preference, phrase("You play the middle slots, 3 and 8, too often."),
       phrase("Look at all ten slots before you choose.")},
      {"likes-left", preference, phrase("You favour the left side, slots 1 to 5."),
       phrase("Look at all ten slots before you choose.")},
      {"likes-right", preference, phrase("You favour the right side, slots 6 to 10."),
       phrase("Look at all ten slots before you choose.")},
      {"pushes-many", preference, phrase("You slide many chips where a quiet move is better."),
       phrase("A long push moves your own chips too. Check where they land.")},
      {"pushes-few", preference, phrase("You make quiet moves where a push is better."),
       phrase("A push can build your line and break theirs at once.")},
      {"copies", preference, phrase("You copy the slot that was just played."),
       phrase("Look at all ten slots before you choose.")},
      {"threatens-early", preference, phrase("You make threats too early."),
       phrase("First see what their block would do to your line.")},
      {"breaks-lines", preference, phrase("You break up lines where you should build."),
       phrase("If they have no threat, work on a line of your own.")},
  };
  return all;
}

HabitSet habits_shown(const State& state, std::optional<Move> last, Move choice, Move best) {
  const MoveTraits taken(state, choice);
  const MoveTraits better(state, best);
  return lapses_of(state, taken, better)
      .set(likes_outer_slots, taken.is_outer() && !better.is_outer())
      .set(likes_middle_slots, taken.is_middle() && !better.is_middle())
      .set(likes_left_slots, taken.is_left() && !better.is_left())
      .set(likes_right_slots, !taken.is_left() && better.is_left())
      .set(likes_long_pushes, taken.pushed > better.pushed)
      .set(likes_short_pushes, taken.pushed < better.pushed)
      .set(copies_last_slot, last == choice)
      .set(likes_threats, taken.threatens && !better.threatens)
      .set(likes_breaking_lines, taken.their_lines < better.their_lines);
}

}  // namespace slidestop::slide5
