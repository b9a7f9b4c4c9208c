// Checks the reasons of Can't Stop's coach against the board, and counts where it has none.

#include <fmt/format.h>

#include <map>

#include "base/text.hpp"
#include "cantstop_check.hpp"
#include "engine/cantstop/claim_check.hpp"

namespace slidestop::cantstop {
namespace {

struct ReasonTally {
  void add(const State& state, const Analysis& choices, const Remark& remark) {
    const ClaimCheck check(state, choices, remark.worse);
    bool is_explained = true;
    for (const Claim& claim : remark.claims) {
      ++claims;
      ++by_wording[explain(claim, {}).wording().one];
      is_explained = is_explained && claim.kind != Claim::Kind::unexplained;
      if (check.holds(claim)) continue;
      ++false_claims;
      fmt::print("false in {}: {}\n", to_string(state), explain(claim, {}).english());
    }
    // In a solo game, 0.08 turns are graded as 2 points are.
    const double gap = std::abs(choices.front().value - remark.worse.value);
    if (!state.dice()) return;
    unexplained.add(is_explained ? 0 : 1);
    if (gap > (state.players() == 1 ? 0.08 : 0.02)) unexplained_wide.add(is_explained ? 0 : 1);
  }

  int claims = 0;
  int false_claims = 0;
  Mean unexplained;
  Mean unexplained_wide;
  std::map<std::string_view, int> by_wording;
};

}  // namespace

Verdict check_reasons(std::span<char*> words) {
  const int tips = parse_number(word_or(words, 0, "10000")).value_or(0);
  if (tips < 1) return Verdict::wrong_usage;
  const auto engine = make_engine();
  ReasonTally tally;
  for (const State& state : any_states(tips, 7)) {
    const Tip tip = *engine->tip(state, {});
    for (const Remark& remark : remarks_on(*engine, state, tip)) {
      tally.add(state, tip.choices, remark);
    }
  }
  for (const auto& [wording, count] : tally.by_wording) fmt::print("{:6} {}\n", count, wording);
  fmt::print("{} of {} claims are false\n", tally.false_claims, tally.claims);
  fmt::print(
      "no reason for {:.1f}% of {} pairings, and {:.1f}% of the {} with a gap over 2 points\n",
      100 * tally.unexplained.value(), tally.unexplained.count(),
      100 * tally.unexplained_wide.value(), tally.unexplained_wide.count());
  const bool holds = tally.false_claims == 0 && tally.unexplained_wide.value() <= 0.1;
  return holds ? Verdict::passed : Verdict::failed;
}

}  // namespace slidestop::cantstop
