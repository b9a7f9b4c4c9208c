#include "moves.hpp"

namespace slidestop::slide5::ui {

bool threatens_five(const State& state, Side side) {
  const auto with_turn = State::from_chips(state.chips(Side::x), state.chips(Side::o), side);
  for (int slot = 1; with_turn && slot <= slot_count; ++slot) {
    const auto after = apply(*with_turn, Move{slot});
    if (after && after->winner() == side) return true;
  }
  return false;
}

Phrase describe_penalty(const State& state, const PlayerNames& names) {
  if (state.winner() || !state.is_penalty()) return {};
  return phrase("Penalty! {name} has no chips left, and must play one of {owner}'s.",
                {{"name", names[index_of(state.to_move())]},
                 {"owner", names[index_of(other(state.to_move()))]}});
}

Phrase describe_push(const State& state, Move move, const PlayerNames& names) {
  const auto push = state.push(move);
  if (!push) return {};
  if (push->dropped) {
    return phrase("Slot {slot} is full: {owner}'s chip will drop out.",
                  {{"slot", move.slot}, {"owner", names[index_of(*push->dropped)]}});
  }
  if (push->pushed == 0) return phrase("Slot {slot} pushes nothing.", {{"slot", move.slot}});
  return plural("Slot {slot} pushes {count} chip along.", "Slot {slot} pushes {count} chips along.",
                push->pushed, {{"slot", move.slot}});
}

}  // namespace slidestop::slide5::ui
