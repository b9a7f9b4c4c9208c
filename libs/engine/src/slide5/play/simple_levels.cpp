#include "slide5/play/levels.hpp"

namespace slidestop::slide5 {
namespace {

/// The move with the highest value, after random noise of up to `noise` is added to each.
template <typename Value>
int pick_with_noise(LaneSet lanes, double noise, Random& random, Value value_of) {
  return std::countr_zero(
      best_lanes(lanes, [&](int lane) { return value_of(lane) + noise * random.fraction(); }));
}

}  // namespace

int line_strength(Cells chips) {
  constexpr std::array worth{0, 1, 3, 7, 15, 15};
  int strength = 0;
  for (const Cells line : winning_lines) strength += worth[std::popcount(chips & line)];
  return strength;
}

int play_easy(Board board, Random& random) {
  const Successors next(board);
  // Like a beginner, `easy` checks for the opponent's five only some of the time.
  const bool checks_opponent = random.below(100) < 50;
  const LaneSet lanes = best_by_proof(prove_moves(board, checks_opponent ? 2 : 1));
  return pick_with_noise(lanes, 24, random,
                         [&](int lane) { return line_strength(next[lane].theirs); });
}

int play_medium(Board board, Random& random) {
  const Successors next(board);
  return pick_with_noise(best_by_proof(prove_moves(board, 3)), 8, random, [&](int lane) {
    return line_strength(next[lane].theirs) - line_strength(next[lane].mine);
  });
}

int play_hard(Board board, Random& random) {
  const NetworkOutput output = evaluate_network(net::trained_weights(), board, best_simd());
  return pick_with_noise(best_by_proof(prove_moves(board, 5)), 4 * score_unit, random,
                         [&](int lane) { return output.moves[lane]; });
}

}  // namespace slidestop::slide5
