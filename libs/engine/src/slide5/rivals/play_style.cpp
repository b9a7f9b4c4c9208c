#include "slide5/rivals/play_style.hpp"

#include "rules/rivals.hpp"

namespace slidestop::slide5 {
namespace {

/// Moves that look this close are as good as equal, and the seed chooses among them.
constexpr double style_margin = 3;

/// Subtracted for each earlier occurrence of the resulting position, so that games progress.
constexpr double repetition_penalty = 40;

/// For how many turns a rival plans against a slot that is being played over and over.
constexpr int repeat_lookahead = 5;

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

/// Whether, after `lane`, the mover can survive `turns` turns in which the opponent always plays
/// `repeated`.
bool survives(const Successors& next, int lane, int repeated, int turns) {
  if (!has_lane(next.continuing(), lane)) return has_lane(next.winning(), lane);
  const Successors answers(next[lane]);
  if (!has_lane(answers.continuing(), repeated)) return has_lane(answers.losing(), repeated);
  if (turns == 1) return true;
  const Successors later(answers[repeated]);
  return any_lane(all_lanes, [&](int each) { return survives(later, each, repeated, turns - 1); });
}

/// The moves that are safe if the opponent goes on repeating a slot. Never empty.
LaneSet safe_against_repeat(const MoveContext& context) {
  if (!context.is_repeat) return all_lanes;
  const Successors next(context.board);
  const LaneSet safe = lanes_where(all_lanes, [&](int lane) {
    return survives(next, lane, context.last_lane, repeat_lookahead);
  });
  return safe != 0 ? safe : all_lanes;
}

}  // namespace

double preference_score(Preference preference, const MoveContext& context, int lane) {
  const Board before = context.board;
  const Board after = Successors(before)[lane];
  bool matches = false;
  switch (preference) {
    case Preference::none: break;
    case Preference::edges: matches = has_lane(outer_lanes, lane); break;
    case Preference::left: matches = has_lane(left_lanes, lane); break;
    case Preference::middle: matches = has_lane(middle_lanes, lane); break;
    case Preference::pushing: return share_of_lane_pushed(before, lane);
    case Preference::copying: matches = lane == context.last_lane; break;
    case Preference::threats: matches = wins_within(after.passed(), 3); break;
    case Preference::breaking: return harm_to_opponent(before, after);
    case Preference::quiet: return 1 - share_of_lane_pushed(before, lane);
  }
  return matches ? 1 : 0;
}

int play_rival(const PlayStyle& style, const MoveContext& context, Search& search, Random& random) {
  const Board board = context.board;
  const bool is_careful = random.below(100) < style.careful_percent;
  const Proofs proofs = prove_moves(board, is_careful ? style.careful_depth : style.quick_depth);
  const LaneSet lanes =
      best_by_proof(proofs, style.spots_repeats ? safe_against_repeat(context) : all_lanes);
  const LaneScores network_scores =
      is_careful ? search.run({.board = board, .lanes = lanes, .nodes = style.nodes}, {})
                 : LaneScores{};

  const Successors next(board);
  const auto score = [&](int lane) {
    const double lines =
        line_strength(next[lane].theirs) - style.defence_weight * line_strength(next[lane].mine);
    return lines + style.network_weight * network_scores[lane] / score_unit +
           style.preference_weight * preference_score(style.preference, context, lane) -
           repetition_penalty * context.repetitions[lane];
  };
  return pick_lane(best_lanes(lanes, score, style_margin), random);
}

const PlayStyle& play_style_of(int rung) {
  // Each scores 65 to 75% against the one before, as `slide5-check ladder` shows.
  using enum Preference;
  static constexpr std::array<PlayStyle, rival_count - 1> styles{{
      // clang-format off
      // careful  careful  quick  defence  network                     preference  spots
      // percent  depth    depth  weight   weight   nodes  preference  weight      repeats
      {  24,      2,       1,     0,       0,       0,     none,       0,          false},
      {  39,      2,       1,     0.3,     1,       0,     edges,      8,          false},
      {  56,      2,       1,     0.3,     1,       0,     pushing,    16,         true},
      {  72,      3,       1,     0.5,     3,       0,     left,       12,         true},
      {  85,      3,       1,     0.7,     5,       0,     copying,    14,         true},
      {  94,      4,       1,     0.7,     8,       0,     threats,    20,         true},
      {  95,      5,       2,     1,       18,      0,     breaking,   64,         true},
      {  97,      6,       3,     1,       40,      250,   middle,     24,         true},
      {  99,      7,       4,     1,       60,      4000,  quiet,      65,         true},
      // clang-format on
  }};
  return styles.at(rung);
}

}  // namespace slidestop::slide5
