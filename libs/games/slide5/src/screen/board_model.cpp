#include "board_model.hpp"

#include <algorithm>
#include <bit>

#include "coordinates.hpp"
#include "tutor/moves.hpp"

namespace slidestop::slide5::ui {
namespace {

using controller::Scene;

Push last_push(const Scene& scene) {
  return *state_of(scene.before()).push(move_of(scene.last_action()));
}

Cells first_cells(int slot, int count) {
  Cells cells = 0;
  for (int depth = 0; depth < std::min(count, lane_length); ++depth) {
    cells |= cell_bit(lane_of(slot)[depth]);
  }
  return cells;
}

void light_lane(BoardModel& model, int slot, const Push& push) {
  model.drops_chip = push.dropped.has_value();
  model.lit_slot = slot;
  model.lit = cells_of(lane_of(slot));
}

BoardModel in_motion(const Scene& scene) {
  const State& before = state_of(scene.before());
  const int slot = move_of(scene.last_action()).slot;
  const Push push = last_push(scene);
  const double sliding_share =
      push.dropped ? double{sliding_time} / (sliding_time + rolling_time) : 1;
  const double time = std::min(1.0, scene.progress / sliding_share);
  const double slid = time * time * (3 - 2 * time);

  BoardModel model = model_of(before);
  light_lane(model, slot, push);
  for (Cells& cells : model.chips) cells &= ~first_cells(slot, push.pushed);
  for (int depth = -1; depth < push.pushed; ++depth) {
    const Side side = depth < 0 ? push.chip : *before.chip_at(lane_of(slot)[depth]);
    const LaneChip chip{side, slot, std::min(depth + slid, past_the_end)};
    if (depth == lane_length - 1 && scene.progress > sliding_share) {
      model.rolling = chip;
      model.rolled = (scene.progress - sliding_share) / (1 - sliding_share);
    } else {
      model.sliding.push_back(chip);
    }
  }
  return model;
}

Cells lines_with_four(Cells chips) {
  Cells cells = 0;
  for (const Cells line : winning_lines) {
    if (std::popcount(chips & line) == lane_length - 1) cells |= line;
  }
  return cells;
}

/// The mover's five, if the move would win.
Cells five_made_by(const State& state, Move move) {
  const State after = *apply(state, move);
  return after.winner() == state.to_move() ? fives_in(after.chips(state.to_move())) : 0;
}

BoardModel at_rest(const Scene& scene) {
  const State& state = state_of(scene.position());
  BoardModel model = model_of(state);
  model.celebration = scene.celebration;
  if (scene.shown > 0) {
    const int slot = move_of(scene.last_action()).slot;
    model.last = {other(state.to_move()), slot, 0};
  }
  if (const auto move = previewed_move(scene)) {
    add_preview(model, state, *move);
    if (scene.previews_win) model.won = five_made_by(state, *move);
  }
  if (scene.warns_of_threats && scene.advice.reasons.empty() && !state.winner()) {
    const Side person = side_of(scene.record->seats[0].is_person() ? 0 : 1);
    model.coach_cells = lines_with_four(state.chips(other(person)));
    model.own_fours = lines_with_four(state.chips(person));
    model.own_side = person;
  }
  model.ticked_slot = ticked_slot(scene.advice);
  for (const auto& reason : scene.advice.reasons) {
    const auto& claim = std::get<Claim>(reason);
    model.coach_cells |= claim.cells;
    if (model.threat_slot == 0) model.threat_slot = claim.reply;
  }
  return model;
}

}  // namespace

std::optional<Side> BoardModel::chip_at(int cell) const {
  if (has_cell(chips[0], cell)) return Side::x;
  if (has_cell(chips[1], cell)) return Side::o;
  return std::nullopt;
}

BoardModel model_of(const State& state) {
  BoardModel model{.chips = {state.chips(Side::x), state.chips(Side::o)},
                   .hands = {state.in_hand(Side::x), state.in_hand(Side::o)}};
  if (const auto winner = state.winner()) {
    model.won = fives_in(state.chips(*winner));
  } else {
    model.to_move = state.to_move();
  }
  return model;
}

BoardModel model_of(const Scene& scene) {
  BoardModel model = scene.is_moving() ? in_motion(scene) : at_rest(scene);
  for (const Side side : {Side::x, Side::o}) {
    model.colors[index_of(side)] = scene.record->seats[index_of(side)].color;
    model.hands[index_of(side)] = chips_in_hand(scene, side);
  }
  return model;
}

void add_preview(BoardModel& model, const State& state, Move move) {
  const Push push = *state.push(move);
  const Side front =
      push.pushed == 0 ? push.chip : *state.chip_at(lane_of(move.slot)[push.pushed - 1]);
  light_lane(model, move.slot, push);
  model.waiting = {push.chip, move.slot, -1};
  model.pushed = push.pushed;
  model.ghost = {front, move.slot, push.dropped ? past_the_end : push.pushed};
}

BoardModel outcome_of(const State& state, Move move) {
  const Push push = *state.push(move);
  BoardModel model = model_of(*apply(state, move));
  light_lane(model, move.slot, push);
  if (push.dropped) model.sliding.push_back({*push.dropped, move.slot, past_the_end});
  return model;
}

int ticked_slot(const session::Advice& advice) {
  const bool are_all_equal = std::ranges::any_of(advice.reasons, [](const auto& reason) {
    const auto& claim = std::get<Claim>(reason);
    // Where every slot wins, one may still be the quickest.
    return claim.kind != Claim::Kind::all_win && std::popcount(claim.slots) == slot_count;
  });
  return advice.marked && !are_all_equal ? move_of(*advice.marked).slot : 0;
}

std::optional<Move> previewed_move(const Scene& scene) {
  if (!scene.cursor || scene.is_moving()) return std::nullopt;
  const Move move{*scene.cursor};
  return state_of(scene.position()).push(move) ? std::optional(move) : std::nullopt;
}

int chips_in_hand(const Scene& scene, Side side) {
  const bool awaits_one = scene.is_moving() && last_push(scene).dropped == side;
  return state_of(scene.position()).in_hand(side) - (awaits_one ? 1 : 0);
}

}  // namespace slidestop::slide5::ui
