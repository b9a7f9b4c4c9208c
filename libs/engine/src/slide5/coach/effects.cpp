#include "slide5/coach/effects.hpp"

#include <algorithm>
#include <array>

#include "slide5/coach/threats.hpp"
#include "slide5/search/network.hpp"

namespace slidestop::slide5 {

namespace {

/// A threat is matched by one that is as quick, and a line by one that is as long.
bool is_matched(const Claim& claim, const Claims& others) {
  const bool is_threat = claim.kind == Claim::Kind::threatens;
  return std::ranges::any_of(others, [&](const Claim& each) {
    return each.kind == claim.kind &&
           (is_threat ? each.count <= claim.count : each.count >= claim.count);
  });
}

double mean_value(const Evaluation& evaluation, LaneSet lanes) {
  double total = 0;
  for (int lane = 0; lane < slot_count; ++lane)
    total += has_lane(lanes, lane) ? evaluation.value(lane) : 0;
  return total / std::popcount(lanes);
}

}  // namespace

Claims benefits_of(Board board, int lane) {
  using enum Claim::Kind;
  constexpr Cells middle = cell_bit(cell_count / 2);
  const Board after = Successors(board)[lane].passed();
  Claims benefits;
  const auto add = [&](Claim::Kind kind, Cells cells, int count = 0) {
    if (cells != 0)
      benefits.push_back({.kind = kind, .cells = cells, .slot = lane + 1, .count = count});
  };
  const auto add_lines = [&](int length) {
    add(breaks_line, lines_gained(after.theirs, board.theirs, length), length);
    add(builds_line, lines_gained(board.mine, after.mine, length), length);
  };

  add(threatens, fives_within_reach(after), 1);
  add_lines(4);
  if (const auto attack = quickest_attack(after, threat_horizon); attack && attack->moves > 1) {
    add(threatens, attack->lines, own_moves(attack->moves));
  }
  add_lines(3);
  if (std::popcount(after.theirs) < std::popcount(board.theirs))
    add(knocks_off, winning_lines[lane]);
  add(takes_middle, after.mine & ~board.mine & middle);
  add(clears_middle, board.theirs & ~after.theirs & middle);
  return benefits;
}

Claims harms_of(Board board, int lane) {
  using enum Claim::Kind;
  const Board after = Successors(board)[lane].passed();
  Claims harms;
  const auto add = [&](Claim::Kind kind, Cells cells, int count) {
    if (cells != 0)
      harms.push_back({.kind = kind, .cells = cells, .slot = lane + 1, .count = count});
  };
  for (const int length : {4, 3}) {
    add(helps_line, lines_gained(board.theirs, after.theirs, length), length);
    add(spoils_line, lines_gained(after.mine, board.mine, length), length);
  }
  return harms;
}

std::optional<Claim> first_unshared(const Claims& claims, const Claims& others) {
  for (const Claim& claim : claims) {
    if (!is_matched(claim, others)) return claim;
  }
  return std::nullopt;
}

std::optional<Claim> telling_effect(Claims (*effects_of)(Board, int), const Evaluation& evaluation,
                                    int lane, int other) {
  std::array<Claims, slot_count> effects;
  for (int each = 0; each < slot_count; ++each) effects[each] = effects_of(evaluation.board, each);
  const double gap = evaluation.value(lane) - evaluation.value(other);
  for (const Claim& effect : effects[lane]) {
    const LaneSet sharing =
        lanes_where(all_lanes, [&](int each) { return is_matched(effect, effects[each]); });
    if (has_lane(sharing, other)) continue;
    const double difference =
        mean_value(evaluation, sharing) - mean_value(evaluation, all_lanes & ~sharing);
    if (3 * difference * gap >= gap * gap) return effect;
  }
  return std::nullopt;
}

int bad_looking_moves(Board board) {
  constexpr Score one_in_four = -11 * score_unit / 10;
  const NetworkOutput output = evaluate_network(net::trained_weights(), board, best_simd());
  return static_cast<int>(
      std::ranges::count_if(output.moves, [](Score score) { return score < one_in_four; }));
}

}  // namespace slidestop::slide5
