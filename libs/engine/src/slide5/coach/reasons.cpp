#include "slide5/coach/reasons.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace slidestop::slide5 {
namespace {

using Outcome = Proof::Outcome;

int lines_holding(Cells chips, int count) {
  return static_cast<int>(std::ranges::count_if(
      winning_lines, [&](Cells line) { return std::popcount(chips & line) == count; }));
}

int most_in_a_line(Cells chips) {
  int most = 0;
  for (const Cells line : winning_lines) most = std::max(most, std::popcount(chips & line));
  return most;
}

bool can_make_five(Board board) { return Successors(board).winning() != 0; }

bool is_proven(const std::optional<Proof>& proof, Outcome outcome) {
  return proof && proof->outcome == outcome;
}

/// The first thing that a player would notice about a move, to follow "Slot 7"; it may be nothing.
/// Both boards are seen from the mover's side.
std::string effect_of(Board before, Board after, std::string_view opponent) {
  constexpr Cells middle = cell_bit(cell_count / 2);
  const bool broke_four =
      lines_holding(before.theirs, 4) > 0 && lines_holding(after.theirs, 4) == 0;
  const int mine = most_in_a_line(after.mine);
  if (broke_four) return fmt::format("breaks up {}'s four", opponent);
  if (can_make_five(before.passed()) && !can_make_five(after.passed())) {
    return fmt::format("stops {} from making five next", opponent);
  }
  if (can_make_five(after)) return "gets you ready to make five";
  if (mine >= 3 && mine > most_in_a_line(before.mine)) {
    return fmt::format("gives you {} chips in one line", mine);
  }
  if (most_in_a_line(before.theirs) == 3 && most_in_a_line(after.theirs) < 3) {
    return fmt::format("breaks up {}'s three", opponent);
  }
  if (std::popcount(after.theirs) < std::popcount(before.theirs)) {
    return fmt::format("slides one of {}'s chips off the board", opponent);
  }
  if ((after.mine & ~before.mine & middle) != 0) return "pushes your chip into the middle";
  if ((before.theirs & ~after.theirs & middle) != 0) {
    return fmt::format("pushes {}'s chip out of the middle", opponent);
  }
  const auto pairs = [](Cells chips) {
    return lines_holding(chips, 2) + lines_holding(chips, 3) + lines_holding(chips, 4);
  };
  if (pairs(after.mine) > pairs(before.mine)) return "lines up more of your chips";
  return {};
}

/// What can be said of the move's result, to follow "Slot 7" or "It".
std::string prospect_of(const Appraisal& appraisal, int lane, std::string_view opponent) {
  const auto& proof = appraisal.proofs[lane];
  if (is_proven(proof, Outcome::win)) {
    if (!proof->moves) return "leads to a win if you keep finding the best moves";
    return fmt::format("lets you win in {} moves, whatever {} does", (*proof->moves + 1) / 2,
                       opponent);
  }
  const LaneSet others = all_lanes & ~(1U << lane);
  if (!any_lane(others,
                [&](int other) { return !is_proven(appraisal.proofs[other], Outcome::loss); })) {
    return fmt::format("is your only hope: after any other slot, {} has a way to win", opponent);
  }
  return proof ? "keeps you safe: with the best moves, nobody wins" : "looks like the best move";
}

std::string reason_when_lost(const Appraisal& appraisal, int lane, std::string_view opponent) {
  // Losses that are too long to count cannot be compared.
  const auto uncounted = [&](int each) { return !appraisal.proofs[each].value_or(Proof{}).moves; };
  const bool longest = !any_lane(all_lanes & ~(1U << lane), uncounted);
  return fmt::format("With the best moves, {} can win whatever you do. Slot {} {}.", opponent,
                     lane + 1, longest ? "holds out as long as you can" : "is worth a try");
}

}  // namespace

std::string reason_for(const Appraisal& appraisal, int lane, std::string_view opponent) {
  const int slot = lane + 1;
  const Successors next(appraisal.board);
  if (has_lane(next.winning(), lane)) {
    const bool both = fives_in(next[lane].mine) != 0;
    return fmt::format("Slot {} makes five in a line{}. You win!", slot,
                       both ? " for both of you, on your move" : "");
  }
  if (is_proven(appraisal.proofs[lane], Outcome::loss)) {
    return reason_when_lost(appraisal, lane, opponent);
  }
  const std::string effect = effect_of(appraisal.board, next[lane].passed(), opponent);
  const std::string prospect = prospect_of(appraisal, lane, opponent);
  if (effect.empty()) return fmt::format("Slot {} {}.", slot, prospect);
  return fmt::format("Slot {} {}. It {}.", slot, effect, prospect);
}

std::string reason_against(const Appraisal& appraisal, int lane, std::string_view opponent) {
  const int slot = lane + 1;
  const auto& proof = appraisal.proofs[lane];
  if (!proof) return fmt::format("Slot {} looks weaker.", slot);
  if (proof->outcome == Outcome::win)
    return fmt::format("Slot {} can win too, but more slowly.", slot);
  if (proof->outcome == Outcome::draw) return fmt::format("Slot {} lets your win slip away.", slot);
  if (!proof->moves) return fmt::format("After slot {}, {} has a way to win.", slot, opponent);
  if (*proof->moves == 1) return fmt::format("Slot {} makes five for {}.", slot, opponent);
  if (const LaneSet replies = Successors(Successors(appraisal.board)[lane]).winning();
      replies != 0) {
    return fmt::format("After slot {}, {} can make five with slot {}.", slot, opponent,
                       std::countr_zero(replies) + 1);
  }
  return fmt::format("After slot {}, {} can win in {} moves.", slot, opponent, *proof->moves / 2);
}

}  // namespace slidestop::slide5
