// Checks the reasons of Can't Stop's coach against the board, and counts where it has none.

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>

#include "base/text.hpp"
#include "cantstop_check.hpp"
#include "engine/cantstop/cause_check.hpp"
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

Verdict check_causes(std::span<char*> words) {
  const int count = parse_number(word_or(words, 0, "10000")).value_or(0);
  const int shown = parse_number(word_or(words, 1, "0")).value_or(-1);
  const int seed = parse_number(word_or(words, 2, "1")).value_or(-1);
  if (count < 1 || shown < 0 || seed < 0) return Verdict::wrong_usage;

  const auto engine = make_engine();
  std::vector<Criticism> all = criticisms(*engine, count, seed);
  std::ranges::stable_sort(all, std::greater{}, &Criticism::points);
  Mean unexplained;
  Mean too_small;
  Mean two_causes;
  for (const Criticism& criticism : all) {
    if (!criticism.state.dice()) continue;
    const double part = criticism.explained_part(*engine);
    unexplained.add(criticism.has_reason() ? 0 : 1);
    if (criticism.has_reason()) too_small.add(part < 1.0 / 3 ? 1 : 0);
    two_causes.add(criticism.claims.size() > 2 ? 1 : 0);
    if (unexplained.count() > shown) continue;
    fmt::print("{:.1f} points, figures worth up to {:.0f}%: {} then {}\n  {}\n", criticism.points(),
               100 * part, to_string(criticism.state),
               slidestop::to_string(criticism.judgement.played),
               slidestop::explain(criticism.judgement.reasons, {}).english());
  }
  fmt::print("{} decisions lose over 2 points, and {} of them are pairings\n", all.size(),
             unexplained.count());
  fmt::print("of the pairings, {:.1f}% get no reason, and {:.1f}% get two\n",
             100 * unexplained.value(), 100 * two_causes.value());
  fmt::print("{:.2f}% of the reasons have figures that cannot explain a third of the gap\n",
             100 * too_small.value());
  return unexplained.value() <= 0.05 && too_small.value() <= 0.01 ? Verdict::passed
                                                                  : Verdict::failed;
}

}  // namespace slidestop::cantstop
