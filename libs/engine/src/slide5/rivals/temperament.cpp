#include "slide5/rivals/temperament.hpp"

#include "rules/rivals.hpp"

namespace slidestop::slide5 {
namespace {

/// Moves that look this close are as good as equal, and the seed chooses among them.
constexpr double indifference = 3;

/// What a move loses for each time that its position has stood, so that games move on.
constexpr double boredom = 40;

/// Enough to see through one slot played over and over.
constexpr int warned_sight = 6;

constexpr LaneSet left_lanes = 0b00000'11111;
constexpr LaneSet outer_lanes = 0b10001'10001;
constexpr LaneSet middle_lanes = 0b00100'00100;

double share_of_losing_answers(Board after) {
  constexpr int horizon = 6;
  return static_cast<double>(std::popcount(losing_moves(after, horizon))) / slot_count;
}

}  // namespace

double suits(Taste taste, const Decision& decision, int lane) {
  const Board before = decision.board;
  const Board after = Successors(before)[lane];
  bool does = false;
  switch (taste) {
    case Taste::none: break;
    case Taste::edges: does = has_lane(outer_lanes, lane); break;
    case Taste::left: does = has_lane(left_lanes, lane); break;
    case Taste::middle: does = has_lane(middle_lanes, lane); break;
    case Taste::pushing:
      does = ((before.mine | before.theirs) & cell_bit(lane_of(lane + 1).front())) != 0;
      break;
    case Taste::copying: does = lane == decision.last_lane; break;
    case Taste::threats: does = wins_within(after.passed(), 3); break;
    case Taste::breaking: does = line_strength(after.mine) < line_strength(before.theirs); break;
    case Taste::traps: return share_of_losing_answers(after);
  }
  return does ? 1 : 0;
}

int play_rival(const Temperament& temperament, const Decision& decision, Random& random) {
  const bool is_warned = temperament.spots_repeats && decision.is_repeat;
  const bool is_careful = random.below(100) < temperament.care || is_warned;
  const int sight = is_careful ? temperament.sight : temperament.glance;
  const LaneSet lanes =
      best_by_proof(prove_moves(decision.board, is_warned ? std::max(sight, warned_sight) : sight));

  const Successors next(decision.board);
  const Evaluation look = evaluate(net::trained_weights(), decision.board, best_simd());
  const double insight = is_careful ? temperament.insight : 0;
  const auto appeal = [&](int lane) {
    const double lines =
        line_strength(next[lane].theirs) - temperament.wariness * line_strength(next[lane].mine);
    return lines + insight * look.moves[lane] / score_unit +
           temperament.fondness * suits(temperament.taste, decision, lane) -
           boredom * decision.seen[lane];
  };
  return pick_lane(best_lanes(lanes, appeal, indifference), random);
}

const Temperament& temperament_of(int rung) {
  // Set by matches between neighbours: see `slide5-check ladder`.
  static constexpr std::array<Temperament, rival_count - 1> temperaments{{
      {.care = 20, .sight = 2, .wariness = 0, .spots_repeats = false},
      {.care = 60,
       .sight = 2,
       .wariness = 0.3,
       .taste = Taste::edges,
       .fondness = 8,
       .spots_repeats = false},
      {.care = 70, .sight = 2, .wariness = 0.3, .taste = Taste::pushing, .fondness = 12},
      {.care = 90, .sight = 2, .wariness = 0.5, .taste = Taste::left},
      {.care = 50, .sight = 3, .glance = 2, .taste = Taste::copying, .fondness = 12},
      {.care = 50,
       .sight = 4,
       .glance = 3,
       .wariness = 0.7,
       .taste = Taste::threats,
       .fondness = 12},
      {.care = 70,
       .sight = 5,
       .glance = 3,
       .wariness = 2,
       .insight = 1,
       .taste = Taste::breaking,
       .fondness = 8},
      {.care = 80, .sight = 6, .glance = 4, .insight = 3, .taste = Taste::middle, .fondness = 8},
      {.care = 90, .sight = 7, .glance = 5, .insight = 8, .taste = Taste::traps, .fondness = 16},
  }};
  return temperaments.at(rung);
}

}  // namespace slidestop::slide5
