#include "claim_check.hpp"

#include <algorithm>

#include "slide5/search/prover.hpp"

namespace slidestop::slide5 {
namespace {

using Outcome = Proof::Outcome;

constexpr int middle_cell = 12;

State after_slot(const State& state, int slot) { return *slide5::apply(state, Move{slot}); }

State with_turn(const State& state, Side side) {
  return *State::from_chips(state.chips(Side::x), state.chips(Side::o), side);
}

/// The lines in which a side would win at once, if it were to move.
Cells fives_open_to(const State& state, Side side) {
  Cells lines = 0;
  for (int slot = 1; slot <= slot_count; ++slot) {
    const Board after = Board::of(after_slot(with_turn(state, side), slot));
    lines |= fives_in(after.theirs);
  }
  return lines;
}

bool can_win_in(const State& state, int own_moves) {
  return own_moves > 0 && wins_within(Board::of(state), 2 * own_moves - 1);
}

bool needs_exactly(const State& state, int own_moves) {
  return can_win_in(state, own_moves) && !can_win_in(state, own_moves - 1);
}

bool slot_wins_in(const State& state, int slot, int own_moves) {
  const auto proof = Prover(2 * own_moves - 1).prove_move(Board::of(state), slot - 1, Outcome::win);
  return proof && proof->outcome == Outcome::win && proof->moves >= 2 * own_moves - 2;
}

bool are_whole_lines(Cells cells) { return cells != 0 && fives_in(cells) == cells; }

class ClaimCheck {
 public:
  ClaimCheck(const Claim& claim, const Truth& truth)
      : claim_(claim),
        truth_(truth),
        before_(truth.state),
        me_(before_.to_move()),
        opponent_(other(me_)),
        after_(claim.slot == 0 ? before_ : after_slot(before_, claim.slot)) {}

  bool holds() const {
    using enum Claim::Kind;
    if (claim_.mover != me_) return false;
    if (claim_.kind < hands_over_five) return claim_.slot == 0 && holds_of_position();
    return claim_.slot != 0 && (reveals_best(claim_) ? holds_of_best() : holds_of_worse());
  }

 private:
  LaneSet slots_that(Outcome outcome) const {
    return lanes_where(all_lanes, [&](int lane) { return truth_.outcomes[lane] == outcome; });
  }
  LaneSet own_slot() const { return 1U << (claim_.slot - 1); }
  bool is(Outcome outcome) const { return (slots_that(outcome) & own_slot()) != 0; }
  State answered() const { return after_slot(after_, claim_.reply); }

  /// Past the prover's horizon, all wins or losses count as one length.
  int length_of(int lane, Outcome outcome) const {
    const Proof proof =
        Prover(proof_horizon).prove_move(Board::of(before_), lane, outcome).value_or(Proof{});
    return proof.outcome == outcome ? proof.moves.value_or(0) : proof_horizon + 1;
  }

  /// Whether each highlighted line has `count` of the side's chips in `more`, and fewer in `fewer`.
  bool lit_lines_differ(const State& fewer, const State& more, Side side) const {
    Cells lines = 0;
    for (const Cells line : winning_lines) {
      const bool differs = std::popcount(more.chips(side) & line) >= claim_.count &&
                           std::popcount(fewer.chips(side) & line) < claim_.count;
      if (differs) lines |= line;
    }
    return lines != 0 && lines == claim_.cells;
  }

  /// Whether a side, if it were to move, wins in exactly `count`, and any immediate five is
  /// highlighted.
  bool is_threat(const State& state, Side side) const {
    const bool lights_it =
        claim_.count == 1 ? (claim_.cells & ~fives_open_to(state, side)) == 0 : true;
    return !state.winner() && needs_exactly(with_turn(state, side), claim_.count) &&
           are_whole_lines(claim_.cells) && lights_it;
  }

  bool is_fork(const State& state, int slot) const {
    const Cells threats = fives_open_to(after_slot(state, slot), state.to_move());
    return slot_wins_in(state, slot, 2) && threats == claim_.cells &&
           std::popcount(threats) > lane_length;
  }

  bool answer_is(Outcome outcome) const {
    return truth_.table == nullptr ||
           truth_.table->outcomes(Board::of(after_))[claim_.reply - 1] == outcome;
  }

  int losing_answers() const {
    const Outcomes answers = truth_.table->outcomes(Board::of(after_));
    return static_cast<int>(std::ranges::count(answers, Outcome::loss));
  }

  bool holds_of_position() const {
    using enum Claim::Kind;
    const LaneSet losing = slots_that(Outcome::loss);
    switch (claim_.kind) {
      case threatened:
        return is_threat(before_, opponent_) &&
               slot_wins_in(with_turn(before_, opponent_), claim_.reply, claim_.count);
      case must_defend: return is_threat(before_, opponent_);
      case lost: return losing == all_lanes;
      case can_win: return is_threat(before_, me_);
      case can_win_slowly:
        return slots_that(Outcome::win) != 0 && !wins_within(Board::of(before_), proof_horizon);
      case can_fork:
        return any_lane(all_lanes, [&](int lane) {
          return slot_wins_in(before_, lane + 1, 2) && is_fork(before_, lane + 1);
        });
      case pitfalls: return claim_.count > 0 && std::popcount(losing) >= claim_.count;
      case looks_calm: return !can_win_in(before_, 3);
      default: return claim_.kind == unexplained;
    }
  }

  bool holds_of_worse() const {
    using enum Claim::Kind;
    const int lane = claim_.slot - 1;
    switch (claim_.kind) {
      case hands_over_five:
        return after_.winner() == opponent_ && claim_.cells == fives_in(after_.chips(opponent_));
      case allows_win:
        return is_threat(after_, opponent_) && slot_wins_in(after_, claim_.reply, claim_.count);
      case allows_fork: return is_fork(after_, claim_.reply);
      case loses: return is(Outcome::loss) && (claim_.reply == 0 || answer_is(Outcome::win));
      case spoils_win:
        return is(Outcome::draw) && slots_that(Outcome::win) != 0 && answer_is(Outcome::draw);
      case misses_quick_win:
        return wins_within(Board::of(before_), proof_horizon) &&
               length_of(lane, Outcome::win) > proof_horizon;
      case wins_later:
        return is(Outcome::win) &&
               wins_within(Board::of(before_), length_of(lane, Outcome::win) - 1);
      case helps_line: return lit_lines_differ(before_, after_, opponent_);
      case spoils_line: return lit_lines_differ(after_, before_, me_);
      case allows_threat: return is_threat(answered(), opponent_);
      case allows_line: return lit_lines_differ(after_, answered(), opponent_);
      case allows_break: return lit_lines_differ(answered(), after_, me_);
      case names_answer: return claim_.reply != 0;
      case looks_cramping: return claim_.count > claim_.other_count;
      case looks_lenient: return claim_.count < claim_.other_count;
      default: return claim_.kind >= looks_losing;
    }
  }

  bool holds_of_win() const {
    using enum Claim::Kind;
    switch (claim_.kind) {
      case makes_five: return after_.winner() == me_ && claim_.cells == fives_in(after_.chips(me_));
      case makes_five_for_both:
        return after_.winner() == me_ && fives_in(after_.chips(opponent_)) != 0;
      case forks: return is_fork(before_, claim_.slot);
      case forces_five:
        return slot_wins_in(before_, claim_.slot, 2) && claim_.cells == fives_open_to(after_, me_);
      case wins:
        return slot_wins_in(before_, claim_.slot, claim_.count) && are_whole_lines(claim_.cells);
      default:
        return is(Outcome::win) && length_of(claim_.slot - 1, Outcome::win) > 2 * claim_.count;
    }
  }

  bool holds_of_task() const {
    using enum Claim::Kind;
    const bool is_safe = !after_.winner() && !can_win_in(after_, claim_.count);
    switch (claim_.kind) {
      case blocks:
      case stops_that: return is_safe && can_win_in(with_turn(before_, opponent_), claim_.count);
      case avoids_that: return is_safe && !can_win_in(with_turn(before_, opponent_), claim_.count);
      case threatens: return is_threat(after_, me_);
      case builds_line: return lit_lines_differ(before_, after_, me_);
      case breaks_line: return lit_lines_differ(after_, before_, opponent_);
      case knocks_off: return before_.push(Move{claim_.slot})->dropped == opponent_;
      case takes_middle:
        return before_.chip_at(middle_cell) != me_ && after_.chip_at(middle_cell) == me_;
      default:
        return before_.chip_at(middle_cell) == opponent_ &&
               after_.chip_at(middle_cell) != opponent_;
    }
  }

  bool holds_of_best() const {
    using enum Claim::Kind;
    if (claim_.kind <= wins_slowly) return holds_of_win();
    if (claim_.kind <= clears_middle) return holds_of_task();
    const LaneSet winning = slots_that(Outcome::win);
    const LaneSet others = all_lanes & ~own_slot();
    const bool are_several = std::popcount(claim_.slots) > 1 && (claim_.slots & own_slot()) != 0;
    const int length = claim_.kind == holds_out ? length_of(claim_.slot - 1, Outcome::loss) : 0;
    switch (claim_.kind) {
      case sets_trap:
        return claim_.count > 0 && (truth_.table == nullptr || losing_answers() >= claim_.count);
      case only_win: return winning == own_slot();
      case only_draw: return slots_that(Outcome::loss) == others;
      case only_hope: return (others & ~slots_that(Outcome::loss)) == 0;
      case trap_may_fail:
      case draws: return is(Outcome::draw);
      case all_win: return are_several && (claim_.slots & ~winning) == 0;
      case all_draw:
        return are_several && winning == 0 && claim_.slots == slots_that(Outcome::draw);
      case look_equal: return are_several;
      case holds_out:
        return slots_that(Outcome::loss) == all_lanes && !any_lane(others, [&](int lane) {
                 return length_of(lane, Outcome::loss) > std::min(length, proof_horizon);
               });
      default: return claim_.kind >= looks_winning;
    }
  }

  const Claim& claim_;
  const Truth& truth_;
  State before_;
  Side me_;
  Side opponent_;
  State after_;
};

}  // namespace

bool holds(const Claim& claim, const Truth& truth) { return ClaimCheck(claim, truth).holds(); }

bool can_explain(const Judgement& judgement) {
  using enum Claim::Kind;
  const Claim::Kind first = std::get<Claim>(judgement.reasons.at(0)).kind;
  return judgement.loss < 0.25 || (first >= hands_over_five && first <= misses_quick_win) ||
         first == looks_losing || first == looks_spoiling;
}

bool has_no_reason(const Judgement& judgement) {
  return std::get<Claim>(judgement.reasons.back()).kind == Claim::Kind::unexplained;
}

}  // namespace slidestop::slide5
