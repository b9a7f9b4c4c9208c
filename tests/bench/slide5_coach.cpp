#include <fmt/format.h>

#include "engine/slide5/baseline.hpp"
#include "engine/slide5/claim_check.hpp"
#include "rules/slide5/notation.hpp"
#include "slide5/coach/reasons.hpp"
#include "slide5_check.hpp"

namespace slidestop::slide5 {
namespace {

/// Fewer than the engine's own, which changes the estimates but not how a reason is found.
constexpr int checking_nodes = 5000;

/// Counts the decisions whose gap is large enough to need a reason, and those that got none.
struct Coverage {
  int decisions = 0;
  int unexplained = 0;

  void add(double gap, const Claims& claims) {
    if (gap <= close_gap) return;
    ++decisions;
    unexplained += claims.back().kind == Claim::Kind::unexplained ? 1 : 0;
  }
  double percent() const { return 100.0 * unexplained / std::max(decisions, 1); }
};

struct Audit {
  int claims = 0;
  int false_claims = 0;
  Coverage tips;
  Coverage judgements;
  Coverage hard_moves;

  void check(const Claims& said, const Truth& truth) {
    for (Claim claim : said) {
      claim.mover = truth.state.to_move();
      ++claims;
      if (holds(claim, truth)) continue;
      ++false_claims;
      fmt::print("false of {}: {}\n", to_string(truth.state), explain(claim, {}).english());
    }
  }

  void add(const Truth& truth, const Evaluator& evaluator, Random& random) {
    const Evaluation evaluation = evaluator.evaluate(Board::of(truth.state), checking_nodes);
    const auto gap_to = [&](int lane) {
      return evaluation.value(evaluation.best()) - evaluation.value(lane);
    };
    const Claims tip = reasons_for(evaluation, evaluator);
    check(tip, truth);
    check({hint_for(evaluation)}, truth);
    tips.add(gap_to(evaluation.ranking()[1]), tip);

    const auto judge = [&](int lane, Coverage& coverage) {
      if (gap_to(lane) == 0 && evaluation.known(lane) == evaluation.known(evaluation.best()))
        return;
      const Claims comment = reasons_against(evaluation, lane, evaluator);
      check(comment, truth);
      coverage.add(gap_to(lane), comment);
    };
    judge(random.below(slot_count), judgements);
    judge(play_hard(evaluation.board, random), hard_moves);
  }

  bool report(std::string_view source) const {
    fmt::print("{}: {} claims, {} false\n", source, claims, false_claims);
    bool passes = false_claims == 0;
    for (const auto& [name, coverage] :
         {std::pair("tips", tips), std::pair("random moves", judgements),
          std::pair("moves of hard's", hard_moves)}) {
      fmt::print("  no reason for {:.1f}% of {} {} with a gap over 2 points\n", coverage.percent(),
                 coverage.decisions, name);
      passes = passes && coverage.percent() <= 10;
    }
    return passes;
  }
};

}  // namespace

std::vector<State> random_positions(std::size_t count) {
  std::vector<State> positions;
  Random random(2);
  for (State state; positions.size() < count;) {
    if (random.below(4) == 0) positions.push_back(state);
    const auto play = random.below(2) == 0 ? play_like_a_child : play_hard;
    state = *slide5::apply(state, Move{1 + play(Board::of(state), random)});
    if (state.winner()) state = State();
  }
  return positions;
}

bool check_reasons(int positions, const std::filesystem::path& folder) {
  SolvedTable table(table_location(folder));
  SolvedTable no_table{std::filesystem::path()};
  Search search;
  Random random(2);
  Audit with;
  Audit without;
  if (!table.ready()) return false;
  for (const State& state : random_positions(positions)) {
    const Truth truth{state, table.outcomes(Board::of(state)), &table};
    with.add(truth, {table, search}, random);
    without.add(truth, {no_table, search}, random);
  }
  const bool passes = with.report("with the table");
  return without.report("without it") && passes;
}

}  // namespace slidestop::slide5
