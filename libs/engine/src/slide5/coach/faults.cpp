#include "slide5/coach/faults.hpp"

#include "slide5/coach/threats.hpp"

namespace slidestop::slide5 {
namespace {

/// Enough to find the answer that a strong opponent would give.
constexpr int answer_nodes = 4000;

/// Whether two moves' estimates point to different results. No pattern on the board accounts for
/// such a gap.
bool results_seem_to_differ(const Evaluation& evaluation, int best, int lane) {
  const bool is_decided =
      evaluation.looks_lost(lane) || (evaluation.looks_won(best) && !evaluation.looks_won(lane));
  return evaluation.value(best) - evaluation.value(lane) >= (is_decided ? 0.1 : 0.25);
}

Claim fault_of_quick_loss(Board after, int lane, int moves) {
  using enum Claim::Kind;
  const std::optional<Attack> attack =
      moves == 1 ? std::nullopt : quickest_attack(after, moves - 1);
  if (!attack) return {.kind = hands_over_five, .cells = fives_in(after.mine), .slot = lane + 1};
  return {.kind = attack->is_fork ? allows_fork : allows_win,
          .cells = attack->lines,
          .slot = lane + 1,
          .reply = attack->lane + 1,
          .count = own_moves(attack->moves)};
}

/// For a move that is known to lose slowly, or to draw where there was a win.
Claim fault_of_known(Board after, int lane, Proof::Outcome outcome, const Evaluator& evaluator) {
  using enum Claim::Kind;
  const Evaluation answers = evaluator.evaluate(after, answer_nodes);
  const int answer = answers.best();
  const bool is_loss = outcome == Proof::Outcome::loss;
  if (is_loss && !answers.is(answer, Proof::Outcome::win)) return {.kind = loses, .slot = lane + 1};
  return {.kind = is_loss ? loses : spoils_win,
          .cells = winning_lines[answer],
          .slot = lane + 1,
          .reply = answer + 1};
}

/// The opponent's best answer to a move, by a short search.
struct Answer {
  Answer(Board before, int move, const Evaluator& evaluator)
      : board(Successors(before)[move]), lane(evaluator.evaluate(board, answer_nodes).best()) {}

  Board board;  ///< The opponent is to move.
  int lane;

  int bad_looking_replies() const { return bad_looking_moves(Successors(board)[lane]); }
};

/// What the answer to the worse move achieves, and the answer to the best move does not.
std::optional<Claim> gain_of_answer(const Answer& to_worse, const Answer& to_best) {
  using enum Claim::Kind;
  std::optional<Claim> gain = first_unshared(benefits_of(to_worse.board, to_worse.lane),
                                             benefits_of(to_best.board, to_best.lane));
  if (!gain) return std::nullopt;
  switch (gain->kind) {
    case threatens: gain->kind = allows_threat; break;
    case builds_line: gain->kind = allows_line; break;
    case breaks_line: gain->kind = allows_break; break;
    default: return std::nullopt;
  }
  gain->reply = gain->slot;
  return gain;
}

/// Where the moves differ in nothing that shows, how many ways each side has to go wrong.
std::optional<Claim> difference_in_pressure(const Answer& to_worse, const Answer& to_best) {
  using enum Claim::Kind;
  const Claim own{.kind = looks_cramping,
                  .reply = to_worse.lane + 1,
                  .count = to_worse.bad_looking_replies(),
                  .other_count = to_best.bad_looking_replies()};
  const Claim theirs{.kind = looks_lenient,
                     .count = bad_looking_moves(to_worse.board),
                     .other_count = bad_looking_moves(to_best.board)};
  const int cramping = own.count >= slot_count / 2 ? own.count - own.other_count : 0;
  const int lenience = theirs.other_count - theirs.count;
  if (std::max(cramping, lenience) < 1) return std::nullopt;
  return cramping > lenience ? own : theirs;
}

std::optional<Claim> fault_of_estimate(const Evaluation& evaluation, int lane,
                                       const Evaluator& evaluator) {
  using enum Claim::Kind;
  const int best = evaluation.best();
  const Answer to_worse(evaluation.board, lane, evaluator);
  const auto about_result = [&](Claim::Kind kind) {
    return Claim{.kind = kind, .cells = winning_lines[to_worse.lane], .reply = to_worse.lane + 1};
  };
  if (results_seem_to_differ(evaluation, best, lane)) {
    const bool is_lost =
        evaluation.looks_lost(lane) || evaluation.value(lane) + evaluation.value(best) < 1;
    return about_result(is_lost ? looks_losing : looks_spoiling);
  }
  if (evaluation.looks_won(lane)) return Claim{looks_less_sure};
  if (auto harm = telling_effect(harms_of, evaluation, lane, best)) return harm;

  const Answer to_best(evaluation.board, best, evaluator);
  if (auto gain = gain_of_answer(to_worse, to_best)) return gain;
  if (auto pressure = difference_in_pressure(to_worse, to_best)) return pressure;
  return evaluation.looks_lost(lane) ? std::optional(about_result(looks_losing)) : std::nullopt;
}

std::optional<Claim> first_fault(const Evaluation& evaluation, int lane,
                                 const Evaluator& evaluator) {
  using enum Proof::Outcome;
  const std::optional<Proof>& proof = evaluation.known(lane);
  if (!proof) {
    if (!evaluation.is(evaluation.best(), win))
      return fault_of_estimate(evaluation, lane, evaluator);
    return Claim{.kind = Claim::Kind::misses_quick_win, .slot = lane + 1};
  }
  if (proof->outcome == win) return Claim{.kind = Claim::Kind::wins_later, .slot = lane + 1};
  const Board after = Successors(evaluation.board)[lane];
  if (proof->moves) return fault_of_quick_loss(after, lane, *proof->moves);
  return fault_of_known(after, lane, proof->outcome, evaluator);
}

}  // namespace

Claims faults_of(const Evaluation& evaluation, int lane, const Evaluator& evaluator) {
  std::optional<Claim> fault = first_fault(evaluation, lane, evaluator);
  if (!fault) return {};
  fault->slot = lane + 1;
  const bool says_answer = fault->kind == Claim::Kind::allows_win && fault->count == 1;
  if (fault->reply == 0 || says_answer) return {*fault};
  return {*fault, {.kind = Claim::Kind::names_answer, .slot = fault->slot, .reply = fault->reply}};
}

}  // namespace slidestop::slide5
