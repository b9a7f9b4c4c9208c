#include "slide5/coach/reasons.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace slidestop::slide5 {
namespace {

using Outcome = Proof::Outcome;

constexpr std::array long_lines{std::pair(4, "four"), std::pair(3, "three")};

int lines_with(Cells chips, int at_least) {
  return static_cast<int>(std::ranges::count_if(
      winning_lines, [&](Cells line) { return std::popcount(chips & line) >= at_least; }));
}

bool can_make_five(Board board) { return Successors(board).winning() != 0; }

bool is_proven(const std::optional<Proof>& proof, Outcome outcome) {
  return proof && proof->outcome == outcome;
}

/// What a move does to the lines, the most pressing first. Both boards are as the mover sees them.
std::optional<std::string> effect_on_lines(Board before, Board after, std::string_view opponent) {
  for (const auto& [chips, word] : long_lines) {
    const int theirs = lines_with(after.theirs, chips);
    const bool broken = theirs < lines_with(before.theirs, chips);
    if (broken && theirs == 0) return fmt::format("breaks up {}'s {}", opponent, word);
    if (can_make_five(before.passed()) && !can_make_five(after.passed())) {
      return fmt::format("stops {} from making five next", opponent);
    }
    if (can_make_five(after)) return "gets you ready to make five";
    if (const int mine = lines_with(before.mine, chips); lines_with(after.mine, chips) > mine) {
      return fmt::format("gives you {} chips in {} line", word, mine == 0 ? "one" : "another");
    }
    if (broken) return fmt::format("breaks up one of {}'s {}s", opponent, word);
  }
  return std::nullopt;
}

/// The first thing that a player would notice about a move, to follow "Slot 7".
std::string effect_of(Board before, int lane, std::string_view opponent) {
  constexpr Cells middle = cell_bit(cell_count / 2);
  const Board after = Successors(before)[lane].passed();
  if (auto effect = effect_on_lines(before, after, opponent)) return std::move(*effect);
  if (std::popcount(after.theirs) < std::popcount(before.theirs)) {
    return fmt::format("slides one of {}'s chips off the board", opponent);
  }
  if ((after.mine & ~before.mine & middle) != 0) return "pushes your chip into the middle";
  if ((before.theirs & ~after.theirs & middle) != 0) {
    return fmt::format("pushes {}'s chip out of the middle", opponent);
  }
  if (lines_with(after.mine, 2) > lines_with(before.mine, 2)) return "lines up more of your chips";
  if (lines_with(after.theirs, 2) < lines_with(before.theirs, 2)) {
    return fmt::format("splits up {}'s chips", opponent);
  }
  if (lines_with(after.mine, 1) > lines_with(before.mine, 1)) return "starts a new line for you";
  if (after.chips() == before.chips()) return "slides a full lane along";
  const bool pushes = ((before.mine | before.theirs) & cell_bit(lane_of(lane + 1).front())) != 0;
  return pushes ? "pushes its chips further in" : "fills a gap at the edge";
}

/// What can be said of the move's result, to follow "It".
std::string prospect_of(const Appraisal& appraisal, int lane, std::string_view opponent) {
  const auto& proof = appraisal.proofs[lane];
  if (is_proven(proof, Outcome::win)) {
    if (!proof->moves) return "leads to a win if you keep finding the best moves";
    return fmt::format("lets you win in {} moves, whatever {} does", (*proof->moves + 1) / 2,
                       opponent);
  }
  const auto losing = std::ranges::count_if(
      appraisal.proofs, [](const auto& other) { return is_proven(other, Outcome::loss); });
  if (losing == slot_count - 1) {
    return fmt::format("is your only hope: after any other slot, {} has a way to win", opponent);
  }
  if (losing >= 2) {
    return fmt::format("{}, and {} other slots let {} win", proof ? "is safe" : "looks best",
                       losing, opponent);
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

/// What the opponent, who is to move on this board, is likely to do that a player can see.
std::optional<std::string> likely_answer(Board before, std::string_view opponent) {
  const Successors next(before);
  if (next.continuing() == 0) return std::nullopt;
  const Evaluation look = evaluate(net::trained_weights(), before, best_simd());
  const int lane =
      std::countr_zero(best_lanes(next.continuing(), [&](int each) { return look.moves[each]; }));
  const Board after = next[lane].passed();
  const std::string answer = fmt::format("{} can answer with slot {} and", opponent, lane + 1);
  for (const auto& [chips, word] : long_lines) {
    if (lines_with(after.mine, chips) > lines_with(before.mine, chips)) {
      return fmt::format("{} get {} in a line", answer, word);
    }
    if (lines_with(after.theirs, chips) < lines_with(before.theirs, chips)) {
      return fmt::format("{} break up your {}", answer, word);
    }
  }
  return std::nullopt;
}

std::string fault_of(const Appraisal& appraisal, int lane, int best, std::string_view opponent) {
  const int slot = lane + 1;
  const Board after = Successors(appraisal.board)[lane];
  const auto& proof = appraisal.proofs[lane];
  if (!proof) {
    if (appraisal.proofs[best]) return fmt::format("Slot {} misses a quick win.", slot);
    const auto answer = likely_answer(after, opponent);
    return fmt::format("Slot {} looks weaker{}.", slot,
                       answer ? ": " + *answer : " in the long run");
  }
  if (proof->outcome == Outcome::win)
    return fmt::format("Slot {} can win too, but more slowly.", slot);
  if (proof->outcome == Outcome::draw) return fmt::format("Slot {} lets your win slip away.", slot);
  if (!proof->moves) return fmt::format("After slot {}, {} has a way to win.", slot, opponent);
  if (*proof->moves == 1) return fmt::format("Slot {} makes five for {}.", slot, opponent);
  if (const LaneSet replies = Successors(after).winning(); replies != 0) {
    return fmt::format("After slot {}, {} can make five with slot {}.", slot, opponent,
                       std::countr_zero(replies) + 1);
  }
  return fmt::format("After slot {}, {} can win in {} moves.", slot, opponent, *proof->moves / 2);
}

std::string remedy_of(const Appraisal& appraisal, int lane, int best, std::string_view opponent) {
  const int slot = best + 1;
  const Successors next(appraisal.board);
  const auto& proof = appraisal.proofs[best];
  if (has_lane(next.winning(), best)) return reason_for(appraisal, best, opponent);
  if (is_proven(proof, Outcome::win)) {
    return fmt::format("Slot {} {}.", slot, prospect_of(appraisal, best, opponent));
  }
  if (is_proven(proof, Outcome::loss)) return fmt::format("Slot {} holds out longer.", slot);
  if (has_lane(next.continuing(), lane) && can_make_five(next[lane])) {
    return fmt::format("Slot {} stops that.", slot);
  }
  return fmt::format("Slot {} {}: it {}.", slot, proof ? "is safe" : "looks better",
                     effect_of(appraisal.board, best, opponent));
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
  return fmt::format("Slot {} {}. It {}.", slot, effect_of(appraisal.board, lane, opponent),
                     prospect_of(appraisal, lane, opponent));
}

std::string reason_against(const Appraisal& appraisal, int lane, std::string_view opponent) {
  const int best = appraisal.best();
  return fault_of(appraisal, lane, best, opponent) + " " +
         remedy_of(appraisal, lane, best, opponent);
}

}  // namespace slidestop::slide5
