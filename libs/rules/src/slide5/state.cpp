#include "rules/slide5/state.hpp"

#include <bit>

namespace slidestop::slide5 {
namespace {

/// The number of consecutive chips in a lane, counted from its slot.
int run_length(Cells occupied, const Lane& lane) {
  unsigned filled = 0;
  for (int place = 0; place < lane_length; ++place)
    filled |= (occupied >> lane[place] & 1) << place;
  return std::countr_one(filled);
}

/// Chips arrive only by being pushed, so each must be connected to one of its two slots.
Cells disconnected_chips(Cells occupied) {
  Cells joined = 0;
  for (int slot = 1; slot <= slot_count; ++slot) {
    const Lane lane = lane_of(slot);
    const int length = run_length(occupied, lane);
    for (int place = 0; place < length; ++place) joined |= cell_bit(lane[place]);
  }
  return occupied & ~joined;
}

}  // namespace

State::State(Cells x_chips, Cells o_chips, Side to_move)
    : chips_{x_chips, o_chips}, to_move_(to_move) {
  for (const Side side : {to_move, other(to_move)}) {
    if (fives_in(chips(side)) != 0) winner_ = side;
  }
}

Result<State> State::from_chips(Cells x_chips, Cells o_chips, Side to_move) {
  const State state(x_chips, o_chips, to_move);
  if ((x_chips & o_chips) != 0 || state.occupied() >= cell_bit(cell_count)) {
    return failure(ErrorKind::impossible_position,
                   phrase("each chip needs a cell of its own on the board"));
  }
  for (const Side side : {Side::x, Side::o}) {
    if (state.in_hand(side) >= 0) continue;
    return failure(
        ErrorKind::impossible_position,
        plural("{side} has {count} chip on the board, but a colour has only 16",
               "{side} has {count} chips on the board, but a colour has only 16",
               std::popcount(state.chips(side)), {{"side", side == Side::x ? "x" : "o"}}));
  }
  if (const Cells disconnected = disconnected_chips(state.occupied()); disconnected != 0) {
    const int cell = std::countr_zero(disconnected);
    return failure(ErrorKind::impossible_position,
                   phrase("a chip has a gap between it and each of its slots, {left} and {right}",
                          {{"left", cell / lane_length + 1},
                           {"right", cell % lane_length + lane_length + 1}}));
  }
  return state;
}

std::optional<Side> State::chip_at(int cell) const {
  if (cell < 0 || cell >= cell_count || (occupied() & cell_bit(cell)) == 0) return std::nullopt;
  return (chips(Side::x) & cell_bit(cell)) != 0 ? Side::x : Side::o;
}

int State::in_hand(Side side) const { return chips_per_side - std::popcount(chips(side)); }

Result<Push> State::push(Move move) const {
  if (move.slot < 1 || move.slot > slot_count) {
    return failure(ErrorKind::out_of_range,
                   phrase("there is no slot {slot}: slots are 1 to 10", {{"slot", move.slot}}));
  }
  if (winner()) return game_is_over();
  const Lane lane = lane_of(move.slot);
  const int pushed = run_length(occupied(), lane);
  return Push{.chip = is_penalty() ? other(to_move_) : to_move_,
              .pushed = pushed,
              .dropped = pushed == lane_length ? chip_at(lane.back()) : std::nullopt};
}

Result<State> apply(const State& state, Move move) {
  const auto push = state.push(move);
  if (!push) return push.error();

  const Lane lane = lane_of(move.slot);
  const auto chips_after = [&](Side side) {
    const Cells before = state.chips(side);
    Cells after = before;
    Cells incoming = push->chip == side ? 1 : 0;
    // The whole lane is visited, since a loop of varying length would often be mispredicted.
    for (int place = 0; place < lane_length; ++place) {
      const Cells leaving = before >> lane[place] & 1;
      after ^= ((incoming ^ leaving) & static_cast<Cells>(place <= push->pushed)) << lane[place];
      incoming = leaving;
    }
    return after;
  };
  return State(chips_after(Side::x), chips_after(Side::o), other(state.to_move_));
}

}  // namespace slidestop::slide5
