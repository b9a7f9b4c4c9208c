#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "engine/engine.hpp"
#include "engine/slide5/baseline.hpp"
#include "engine/slide5/claim_check.hpp"
#include "rules/rivals.hpp"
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

/// The reasons given for the losses of over 2 points in some games.
struct CauseTally {
  struct Loss {
    State state;
    Judgement judgement;
  };

  std::vector<Loss> losses;

  void add(const History& game, const Review& review) {
    for (const Judgement& decision : review.decisions) {
      if (decision.loss > close_gap)
        losses.push_back({std::get<State>(game.positions()[decision.action_index]), decision});
    }
  }

  void print_costliest(std::size_t count) {
    std::ranges::stable_sort(losses, std::greater{},
                             [](const Loss& each) { return each.judgement.loss; });
    for (const auto& [state, judgement] : std::span(losses).first(std::min(count, losses.size()))) {
      fmt::print("{:.0f} points: {}: {}\n", 100 * judgement.loss, to_string(state),
                 slidestop::explain(judgement.reasons, {}).english());
    }
  }

  bool report(std::string_view source, SolvedTable& table) const {
    int unexplained = 0;
    int too_small = 0;
    int false_claims = 0;
    int guesses = 0;
    int right_guesses = 0;
    std::map<std::string_view, int> by_wording;
    for (const auto& [state, judgement] : losses) {
      const Truth truth{state, table.outcomes(Board::of(state)), &table};
      const auto& first = std::get<Claim>(judgement.reasons.front());
      ++by_wording[explain(first, {}).wording().one];
      unexplained += has_no_reason(judgement) ? 1 : 0;
      too_small += can_explain(judgement) ? 0 : 1;
      for (const auto& claim : judgement.reasons)
        false_claims += holds(std::get<Claim>(claim), truth) ? 0 : 1;
      if (first.kind != Claim::Kind::looks_losing && first.kind != Claim::Kind::looks_spoiling)
        continue;
      const Proof::Outcome outcome = truth.outcomes[first.slot - 1];
      const bool spoils =
          outcome != Proof::Outcome::win && std::ranges::max(truth.outcomes) == Proof::Outcome::win;
      ++guesses;
      right_guesses +=
          (first.kind == Claim::Kind::looks_losing ? outcome == Proof::Outcome::loss : spoils) ? 1
                                                                                               : 0;
    }
    const double percent = 100.0 * unexplained / static_cast<double>(losses.size());
    fmt::print("{}: {} decisions lose over 2 points, and {:.1f}% get no reason\n", source,
               losses.size(), percent);
    fmt::print("  {} reasons are too small for their gap, and {} claims are false\n", too_small,
               false_claims);
    fmt::print("  the table bears out {} of {} guesses at a result\n", right_guesses, guesses);
    for (const auto& [wording, count] : by_wording) fmt::print("{:6} {}\n", count, wording);
    return percent <= 5 && too_small + false_claims == 0;
  }
};

}  // namespace

History mixed_game(Random& random) {
  constexpr int longest = 60;
  const auto any_player = [&] {
    const int number = random.below(rival_count + 1);
    if (number < rival_count - 1) return *parse_computer(Game::slide5, rival_ids.at(number));
    return *parse_computer(Game::slide5, number == rival_count ? "hard" : "medium");
  };
  const std::array seats{any_player(), any_player()};
  const auto engine = make_engine();
  History game;
  while (!is_over(game.current()) && game.size() < longest) {
    if (!game.push(
            *engine->choose_as(game, seats.at(player_to_move(game.current())), random.next(), {})))
      break;
  }
  return game;
}

bool check_causes(int decisions, const std::filesystem::path& folder) {
  SolvedTable table(table_location(folder));
  if (!table.ready()) return false;
  const auto exact = make_engine(folder);
  const auto estimating = make_engine();
  CauseTally with;
  CauseTally without;
  for (Random random(3); decisions > 0;) {
    const History game = mixed_game(random);
    with.add(game, *exact->review(game, {}, {}, {}));
    without.add(game, *estimating->review(game, {}, {}, {}));
    decisions -= game.size();
  }
  without.print_costliest(100);
  const bool passes = with.report("with the table", table);
  return without.report("without it", table) && passes;
}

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
