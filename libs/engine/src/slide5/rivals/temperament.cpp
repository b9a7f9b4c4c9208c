#include "slide5/rivals/temperament.hpp"

#include "rules/rivals.hpp"

namespace slidestop::slide5 {
namespace {

/// Moves that look this close are as good as equal, and the seed chooses among them.
constexpr double indifference = 3;

/// What a move loses for each time that its position has stood, so that games move on.
constexpr double boredom = 40;

/// For how many turns a rival plans against a slot that is being played over and over.
constexpr int turns_on_guard = 5;

constexpr LaneSet left_lanes = 0b00000'11111;
constexpr LaneSet outer_lanes = 0b10001'10001;
constexpr LaneSet middle_lanes = 0b00100'00100;

double share_of_lane_pushed(Board board, int lane) {
  int pushed = 0;
  for (const int cell : lane_of(lane + 1)) {
    if (((board.mine | board.theirs) & cell_bit(cell)) == 0) break;
    ++pushed;
  }
  return static_cast<double>(pushed) / lane_length;
}

double harm_to_opponent(Board before, Board after) {
  constexpr double heavy_loss = 16;
  return std::clamp((line_strength(before.theirs) - line_strength(after.mine)) / heavy_loss, 0.,
                    1.);
}

/// Whether a move leaves a way through so many turns, if the opponent only ever plays `repeated`.
bool outlasts(const Successors& next, int lane, int repeated, int turns) {
  if (!has_lane(next.continuing(), lane)) return has_lane(next.winning(), lane);
  const Successors answers(next[lane]);
  if (!has_lane(answers.continuing(), repeated)) return has_lane(answers.losing(), repeated);
  if (turns == 1) return true;
  const Successors later(answers[repeated]);
  return any_lane(all_lanes, [&](int each) { return outlasts(later, each, repeated, turns - 1); });
}

/// The moves that are safe if the opponent goes on repeating a slot. Never empty.
LaneSet guards_against_repeat(const Decision& decision) {
  if (!decision.is_repeat) return all_lanes;
  const Successors next(decision.board);
  const LaneSet guards = lanes_where(all_lanes, [&](int lane) {
    return outlasts(next, lane, decision.last_lane, turns_on_guard);
  });
  return guards != 0 ? guards : all_lanes;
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
    case Taste::pushing: return share_of_lane_pushed(before, lane);
    case Taste::copying: does = lane == decision.last_lane; break;
    case Taste::threats: does = wins_within(after.passed(), 3); break;
    case Taste::breaking: return harm_to_opponent(before, after);
    case Taste::quiet: return 1 - share_of_lane_pushed(before, lane);
  }
  return does ? 1 : 0;
}

int play_rival(const Temperament& temperament, const Decision& decision, Search& search,
               Random& random) {
  const Board board = decision.board;
  const bool is_careful = random.below(100) < temperament.care;
  const Proofs proofs = prove_moves(board, is_careful ? temperament.sight : temperament.glance);
  const LaneSet lanes = best_by_proof(
      proofs, temperament.spots_repeats ? guards_against_repeat(decision) : all_lanes);
  const LaneScores hunches =
      is_careful ? search.run({.board = board, .lanes = lanes, .nodes = temperament.nodes}, {})
                 : LaneScores{};

  const Successors next(board);
  const auto appeal = [&](int lane) {
    const double lines =
        line_strength(next[lane].theirs) - temperament.wariness * line_strength(next[lane].mine);
    return lines + temperament.insight * hunches[lane] / score_unit +
           temperament.fondness * suits(temperament.taste, decision, lane) -
           boredom * decision.seen[lane];
  };
  return pick_lane(best_lanes(lanes, appeal, indifference), random);
}

const Temperament& temperament_of(int rung) {
  // Each scores 65 to 75% against the one before, as `slide5-check ladder` shows.
  using enum Taste;
  static constexpr std::array<Temperament, rival_count - 1> temperaments{{
      // clang-format off
      // care  sight  glance  wariness  insight  nodes  taste     fondness  spots_repeats
      {  24,   2,     1,      0,         0,         0,  none,      0,       false},
      {  39,   2,     1,      0.3,       1,         0,  edges,     8,       false},
      {  56,   2,     1,      0.3,       1,         0,  pushing,  16,       true},
      {  72,   3,     1,      0.5,       3,         0,  left,     12,       true},
      {  85,   3,     1,      0.7,       5,         0,  copying,  14,       true},
      {  94,   4,     1,      0.7,       8,         0,  threats,  20,       true},
      {  95,   5,     2,      1,        18,         0,  breaking, 64,       true},
      {  97,   6,     3,      1,        40,       250,  middle,   24,       true},
      {  99,   7,     4,      1,        60,      4000,  quiet,    65,       true},
      // clang-format on
  }};
  return temperaments.at(rung);
}

}  // namespace slidestop::slide5
