#include "slide5/coach/effects.hpp"

#include "slide5/coach/threats.hpp"

namespace slidestop::slide5 {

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
    bool is_shared = false;
    for (const Claim& each : others) {
      // A threat is matched by one that is as quick, and a line by one that is as long.
      const bool is_threat = claim.kind == Claim::Kind::threatens;
      is_shared |= each.kind == claim.kind &&
                   (is_threat ? each.count <= claim.count : each.count >= claim.count);
    }
    if (!is_shared) return claim;
  }
  return std::nullopt;
}

}  // namespace slidestop::slide5
