#include <vector>

#include "engine/slide5/claim.hpp"
#include "rules/slide5/notation.hpp"
#include "slide5/board.hpp"

namespace slidestop::slide5 {
namespace {

Phrase opponent_of(Side mover, const PlayerNames& names) {
  if (names.size() >= 2) return names[index_of(other(mover))];
  return verbatim(std::string(1, letter_of(other(mover))));
}

Phrase slot_list(LaneSet lanes) {
  std::vector<int> slots;
  for (int lane = 0; lane < slot_count; ++lane) {
    if (has_lane(lanes, lane)) slots.push_back(lane + 1);
  }
  return all_of(slots);
}

/// A line that one move completes always has four of the mover's chips in it already.
Phrase where_to_look(Cells lines) {
  const auto has_line = [&](int line) {
    return (lines & winning_lines[line]) == winning_lines[line];
  };
  for (int slot = 1; slot <= slot_count; ++slot) {
    if (has_line(slot - 1))
      return phrase("You have four chips in lane {slot}. Which push brings the fifth?",
                    {{"slot", slot}});
  }
  return has_line(slot_count)
             ? phrase("You have four chips from side to side. Which push brings the fifth?")
             : phrase("You have four chips from top to bottom. Which push brings the fifth?");
}

/// With a count of one move, a claim says "make five" rather than "win in 1 move".
Phrase explain_at_once(const Claim& claim, std::initializer_list<Placeholder> placeholders) {
  using enum Claim::Kind;
  switch (claim.kind) {
    case threatened:
      return phrase("{opponent} is ready to make five with slot {reply}.", placeholders);
    case must_defend:
      return phrase("{opponent} is ready to make five, so find a way to stop it.", placeholders);
    case can_win: return where_to_look(claim.cells);
    case allows_win:
      return phrase("After slot {slot}, {opponent} can make five with slot {reply}.", placeholders);
    case allows_threat:
      return phrase("After slot {slot}, {opponent} can threaten five.", placeholders);
    case blocks: return phrase("Slot {slot} stops {opponent} from making five.", placeholders);
    case threatens: return phrase("Slot {slot} gets you ready to make five.", placeholders);
    default: return {};
  }
}

Phrase explain_equals(const Claim& claim) {
  const Phrase slots = slot_list(claim.slots);
  const bool is_all = claim.slots == all_lanes;
  if (claim.kind == Claim::Kind::all_win) {
    return is_all ? phrase("All ten slots lead to a win.")
                  : phrase("Slots {slots} each lead to a win.", {{"slots", slots}});
  }
  if (claim.kind == Claim::Kind::all_draw) {
    return is_all ? phrase("All ten slots are equally good: with the best moves, nobody wins.")
                  : phrase("Slots {slots} are equally good: with the best moves, nobody wins.",
                           {{"slots", slots}});
  }
  return is_all ? phrase("All ten slots look about equally good.")
                : phrase("Slots {slots} look about equally good.", {{"slots", slots}});
}

Phrase explain_with(const Claim& claim, std::initializer_list<Placeholder> placeholders) {
  using enum Claim::Kind;
  const int count = claim.count;
  if (Phrase at_once = explain_at_once(claim, placeholders); count == 1 && !at_once.empty())
    return at_once;
  switch (claim.kind) {
    case unexplained: break;
    case threatened:
      return plural("{opponent} threatens to win in {count} move, starting with slot {reply}.",
                    "{opponent} threatens to win in {count} moves, starting with slot {reply}.",
                    count, placeholders);
    case lost:
      return phrase("With the best moves, {opponent} can win whatever you do.", placeholders);
    case can_win:
      return plural("You can win in {count} move, so look for a threat.",
                    "You can win in {count} moves, so look for a threat.", count);
    case can_win_slowly: return phrase("There is a way to win from here, but it is a long one.");
    case can_fork: return phrase("Look for a move that makes two threats at once.");
    case must_defend:
      return plural("{opponent} threatens to win in {count} move, so find a way to stop it.",
                    "{opponent} threatens to win in {count} moves, so find a way to stop it.",
                    count, placeholders);
    case pitfalls:
      return plural("Take care: {count} slot lets {opponent} win.",
                    "Take care: {count} slots let {opponent} win.", count, placeholders);
    case looks_calm: return phrase("Nothing looks urgent, so build a line or push one apart.");

    case hands_over_five: return phrase("Slot {slot} makes five for {opponent}.", placeholders);
    case allows_win:
      return plural("After slot {slot}, {opponent} can win in {count} move.",
                    "After slot {slot}, {opponent} can win in {count} moves.", count, placeholders);
    case allows_fork:
      return phrase("After slot {slot}, {opponent} can make two threats at once.", placeholders);
    case loses:
      return phrase("After slot {slot}, {opponent} can win in the long run.", placeholders);
    case spoils_win: return phrase("Slot {slot} lets your win get away.", placeholders);
    case misses_quick_win: return phrase("Slot {slot} misses a quick win.", placeholders);
    case wins_later: return phrase("Slot {slot} can win too, but more slowly.", placeholders);
    case helps_line:
      return plural("Slot {slot} gives {opponent} {count} chip in a line.",
                    "Slot {slot} gives {opponent} {count} chips in a line.", count, placeholders);
    case spoils_line:
      return plural("Slot {slot} breaks up your own line of {count} chip.",
                    "Slot {slot} breaks up your own line of {count} chips.", count, placeholders);
    case allows_threat:
      return plural("After slot {slot}, {opponent} can threaten to win in {count} move.",
                    "After slot {slot}, {opponent} can threaten to win in {count} moves.", count,
                    placeholders);
    case allows_line:
      return plural("After slot {slot}, {opponent} can get {count} chip in a line.",
                    "After slot {slot}, {opponent} can get {count} chips in a line.", count,
                    placeholders);
    case allows_break:
      return plural("After slot {slot}, {opponent} can break up your line of {count} chip.",
                    "After slot {slot}, {opponent} can break up your line of {count} chips.", count,
                    placeholders);
    case names_answer: return phrase("{opponent} would answer with slot {reply}.", placeholders);
    case looks_losing:
      return phrase("Slot {slot} may let {opponent} win in the long run.", placeholders);
    case looks_spoiling: return phrase("Slot {slot} may let a win get away.", placeholders);
    case looks_less_sure:
      return phrase("Slot {slot} seems to win too, but less surely.", placeholders);
    case looks_cramping:
      return plural("Slot {slot} leaves you in danger: next turn, {count} slot looks bad.",
                    "Slot {slot} leaves you in danger: next turn, {count} slots look bad.", count,
                    placeholders);
    case looks_lenient:
      return plural("After slot {slot}, {count} of {opponent}'s answers looks bad, against {best}.",
                    "After slot {slot}, {count} of {opponent}'s answers look bad, against {best}.",
                    count, placeholders);
    case looks_weaker: return phrase("Slot {slot} looks weaker.", placeholders);
    case looks_close:
      return phrase("Slot {slot} looks almost as good as the best move.", placeholders);

    case makes_five: return phrase("Slot {slot} makes five in a line. You win!", placeholders);
    case makes_five_for_both:
      return phrase("Slot {slot} makes five for both of you, so you win!", placeholders);
    case forks:
      return phrase("Slot {slot} makes two threats at once, and {opponent} cannot stop both.",
                    placeholders);
    case forces_five:
      return phrase("Slot {slot} threatens five, and {opponent} cannot stop it.", placeholders);
    case wins:
      return plural("Slot {slot} lets you win in {count} move, whatever {opponent} does.",
                    "Slot {slot} lets you win in {count} moves, whatever {opponent} does.", count,
                    placeholders);
    case wins_slowly: return phrase("Slot {slot} leads to a win, but a long one.", placeholders);
    case blocks:
      return plural("Slot {slot} stops {opponent} from winning in {count} move.",
                    "Slot {slot} stops {opponent} from winning in {count} moves.", count,
                    placeholders);
    case stops_that: return phrase("Slot {slot} stops that.", placeholders);
    case avoids_that: return phrase("Slot {slot} avoids that.", placeholders);
    case threatens:
      return plural("Slot {slot} threatens to win in {count} more move.",
                    "Slot {slot} threatens to win in {count} more moves.", count, placeholders);
    case builds_line:
      return plural("Slot {slot} gives you {count} chip in a line.",
                    "Slot {slot} gives you {count} chips in a line.", count, placeholders);
    case breaks_line:
      return plural("Slot {slot} breaks up {opponent}'s line of {count} chip.",
                    "Slot {slot} breaks up {opponent}'s line of {count} chips.", count,
                    placeholders);
    case knocks_off:
      return phrase("Slot {slot} slides one of {opponent}'s chips off the board.", placeholders);
    case takes_middle: return phrase("Slot {slot} pushes your chip into the middle.", placeholders);
    case clears_middle:
      return phrase("Slot {slot} pushes {opponent}'s chip out of the middle.", placeholders);
    case sets_trap:
      return plural("Slot {slot} sets a trap: {count} of {opponent}'s answers loses.",
                    "Slot {slot} sets a trap: {count} of {opponent}'s answers lose.", count,
                    placeholders);
    case trap_may_fail:
      return phrase("If {opponent} sees the trap, it is still a draw.", placeholders);
    case only_win: return phrase("Slot {slot} is the only move that wins.", placeholders);
    case only_draw: return phrase("Slot {slot} is the only move that does not lose.", placeholders);
    case only_hope:
      return phrase("Slot {slot} is your only hope: every other slot loses.", placeholders);
    case draws: return phrase("Slot {slot} keeps you safe.", placeholders);
    case all_win:
    case all_draw:
    case look_equal: return explain_equals(claim);
    case holds_out: return phrase("No move holds out longer than slot {slot}.", placeholders);
    case looks_winning:
      return phrase("Slot {slot} seems to lead to a win, but a long one.", placeholders);
    case looks_pressing:
      return phrase("Slot {slot} leaves {opponent} fewer good answers.", placeholders);
    case looks_safest: return phrase("Slot {slot} looks safest.", placeholders);
    case looks_best: return phrase("Slot {slot} looks best.", placeholders);
  }
  return phrase("The coach has no simple reason for it.");
}

}  // namespace

Phrase explain(const Claim& claim, const PlayerNames& names) {
  const Phrase opponent = opponent_of(claim.mover, names);
  return explain_with(claim, {{"slot", claim.slot},
                              {"reply", claim.reply},
                              {"best", claim.other_count},
                              {"opponent", opponent}});
}

bool reveals_best(const Claim& claim) { return claim.kind >= Claim::Kind::makes_five; }

}  // namespace slidestop::slide5
