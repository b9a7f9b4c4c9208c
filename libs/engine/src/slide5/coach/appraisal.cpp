#include "slide5/coach/appraisal.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace slidestop::slide5 {

double Appraisal::value(int lane) const {
  if (const auto& proof = proofs[lane]) return static_cast<int>(proof->outcome) / 2.0;
  return std::clamp(chance_of(scores[lane]), 0.01, 0.99);
}

std::array<int, slot_count> Appraisal::ranking() const {
  std::array<int, slot_count> lanes{};
  std::iota(lanes.begin(), lanes.end(), 0);
  std::ranges::stable_sort(lanes, std::greater{}, [&](int lane) {
    return std::pair(merit_of(proofs[lane]), scores[lane]);
  });
  return lanes;
}

Analysis Appraisal::analysis() const {
  Analysis choices;
  for (const int lane : ranking()) choices.push_back({Move{lane + 1}, value(lane), proofs[lane]});
  return choices;
}

Appraisal appraise(Board board, Oracle& oracle, Search& search, int nodes,
                   const std::stop_token& stop) {
  Appraisal appraisal{board};
  if (oracle.ready()) {
    appraisal.proofs = solved_proofs(board, oracle);
    appraisal.solved = oracle.intact();
  }
  if (!appraisal.solved) appraisal.proofs = prove_moves(board, proof_horizon);
  const LaneSet open = lanes_where(all_lanes, [&](int lane) { return !appraisal.proofs[lane]; });
  appraisal.scores = search.run(
      {.board = board, .lanes = open == 0 ? all_lanes : open, .nodes = open == 0 ? 0 : nodes},
      stop);
  return appraisal;
}

}  // namespace slidestop::slide5
