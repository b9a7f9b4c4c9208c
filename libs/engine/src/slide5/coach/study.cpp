#include "slide5/coach/study.hpp"

#include "slide5/search/book.hpp"
#include "slide5/search/shortest_win.hpp"

namespace slidestop::slide5 {
namespace {

/// The most boards whose moves may be tried to find the length of a long win.
constexpr int length_budget = 20'000;
constexpr int longest_win = 99;
constexpr int defence_nodes = 2000;

/// The answers on a board that are known to be worse than the best one.
LaneSet mistakes_on(Board board, bool has_table, SolvedTable& table) {
  if (has_table) return table.mistakes(board);
  const BookVerdict verdict = consult_book(board);
  if (verdict.winning != 0) return all_lanes & ~verdict.winning;
  const LaneSet losing = verdict.losing | losing_moves(board, proof_horizon - 1);
  return losing == all_lanes ? 0 : losing;
}

double trap_of(const Evaluation& evaluation, int lane, SolvedTable& table) {
  const Successors next(evaluation.board);
  if (!has_lane(next.continuing(), lane) || evaluation.is(lane, Proof::Outcome::win)) return 0;
  return mistake_chance(next[lane], mistakes_on(next[lane], evaluation.solved, table));
}

/// Best play from a board that is won or lost by force, if its length can be found.
std::vector<int> shortest_line(Board board, bool is_won, ShortestWin& search, int horizon) {
  if (is_won) {
    const std::optional<int> moves = search.length(board, horizon);
    if (!moves) return {};
    const int first = search.first_move(board, *moves);
    std::vector<int> line = search.line_of_loss(Successors(board)[first], *moves - 1);
    line.insert(line.begin(), first);
    return line;
  }
  const Successors next(board);
  int longest = 0;
  for (int lane = 0; lane < slot_count; ++lane) {
    if (!has_lane(next.continuing(), lane)) continue;
    const std::optional<int> moves = search.length(next[lane], horizon);
    if (!moves) return {};
    longest = std::max(longest, *moves);
  }
  return search.line_of_loss(board, longest + 1);
}

/// The losing side's best-scoring move, among those that the prover shows to hold out longest.
int best_defence(Board board, const Evaluator& evaluator) {
  const LaneSet lanes = best_by_proof(solved_proofs(board, evaluator.table));
  const LaneScores scores = evaluator.search.run(
      {.board = board, .lanes = lanes, .nodes = defence_nodes}, evaluator.stop);
  return std::countr_zero(best_lanes(lanes, [&](int lane) { return scores[lane]; }));
}

/// The line of a win too long to measure: `play_perfect` against `best_defence`, to the end.
std::vector<int> unmeasured_line(Board board, bool is_won, const Evaluator& evaluator) {
  std::vector<int> line;
  Random random(0);
  for (; evaluator.table.intact() && !evaluator.stop.stop_requested(); is_won = !is_won) {
    const int lane =
        is_won ? play_perfect({board}, evaluator.table, evaluator.search, random, evaluator.stop)
               : best_defence(board, evaluator);
    line.push_back(lane);
    const Successors next(board);
    if (!has_lane(next.continuing(), lane)) return line;
    board = next[lane];
  }
  return {};
}

/// Finds the line of a game that is won or lost, and notes its length if that is exact.
std::vector<int> find_line(Evaluation& evaluation, const Evaluator& evaluator) {
  const Proof best = evaluation.known(evaluation.best()).value_or(Proof{});
  if (best.outcome == Proof::Outcome::draw || (!best.moves && !evaluation.solved)) return {};
  const bool is_won = best.outcome == Proof::Outcome::win;
  ShortestWin search =
      best.moves ? ShortestWin() : ShortestWin(evaluator.table, length_budget, evaluator.stop);
  std::vector<int> line =
      shortest_line(evaluation.board, is_won, search, best.moves.value_or(longest_win));
  const bool is_shortest = !line.empty() && !search.has_given_up();
  if (!is_shortest) line = unmeasured_line(evaluation.board, is_won, evaluator);
  if (line.empty()) return {};
  if (is_shortest)
    evaluation.proofs[line.front()] = Proof{best.outcome, static_cast<int>(line.size())};
  return line;
}

}  // namespace

Evaluation as_shown(Evaluation evaluation, SolvedTable& table) {
  for (int lane = 0; lane < slot_count; ++lane) {
    evaluation.proofs[lane] = evaluation.known(lane);
    if (evaluation.is(lane, Proof::Outcome::draw))
      evaluation.scores[lane] =
          static_cast<Score>(trap_of(evaluation, lane, table) * winning_score);
  }
  return evaluation;
}

Study study_of(const Evaluation& evaluation, const Evaluator& evaluator) {
  Evaluation known = as_shown(evaluation, evaluator.table);
  const std::vector<int> line = find_line(known, evaluator);

  Study study;
  std::array<int, slot_count> lanes = known.ranking();
  // Rank the line's first move first, even above moves whose length is unknown.
  if (!line.empty()) {
    for (int place = slot_count - 1; place > 0; --place) {
      if (lanes[place] == line.front()) std::swap(lanes[place], lanes[place - 1]);
    }
  }
  for (const int lane : lanes) {
    study.choices.push_back({Move{lane + 1}, known.value(lane), known.proofs[lane]});
    study.traps.push_back(trap_of(known, lane, evaluator.table));
  }
  for (const int lane : line) study.line.emplace_back(Move{lane + 1});
  return study;
}

}  // namespace slidestop::slide5
