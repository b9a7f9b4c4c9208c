#include "position_editor.hpp"

#include <fmt/format.h>

#include "coordinates.hpp"
#include "rules/seat.hpp"
#include "rules/slide5/notation.hpp"

namespace slidestop::slide5::ui {
namespace {

/// The next or previous cell in reading order, wrapping at the top and the bottom.
int cell_beside(int cell, int step) {
  constexpr int span = 2 * grid_radius + 1;
  const GridOffset from = offset_of(cell);
  int index = (from.down + grid_radius) * span + from.across + grid_radius;
  std::optional<int> found;
  while (!found) {
    index = controller::cycled(index, step, span * span);
    found = cell_at({index % span - grid_radius, index / span - grid_radius});
  }
  return *found;
}

/// No cell is directly above one in the next row, so the cursor zigzags: two steps make a straight
/// line.
int cell_in_next_row(int cell, int step) {
  const GridOffset from = offset_of(cell);
  const int lean = from.down % 2 == 0 ? -1 : 1;
  if (const auto found = cell_at({from.across + lean, from.down + step})) return *found;
  return cell_at({from.across - lean, from.down + step}).value_or(cell);
}

}  // namespace

Slide5PositionEditor::Slide5PositionEditor(const State& state)
    : chips_{state.chips(Side::x), state.chips(Side::o)}, to_move_(state.to_move()) {}

std::string Slide5PositionEditor::notation() const {
  std::string text;
  for (int cell = 0; cell < cell_count; ++cell) {
    if (cell > 0 && cell % lane_length == 0) text += '/';
    const std::optional<Side> chip = chip_at(cell);
    text += chip ? letter_of(*chip) : '.';
  }
  return fmt::format("{} {}", text, letter_of(to_move_));
}

controller::Bindings Slide5PositionEditor::bindings() {
  using controller::Key;
  namespace key = controller::key;
  return {{controller::arrow_keys, verbatim("←↑↓→"), phrase("cell"), phrase("choose a cell"),
           [this](Key pressed) { move_cursor(pressed); }, true},
          {U" ", phrase_in("a key", "Space"), phrase("chip"),
           phrase("change the chip in that cell"), [this](Key) { change_chip(); }},
          {{key::tab},
           phrase_in("a key", "Tab"),
           phrase_in("whose it is", "turn"),
           phrase("change whose turn it is"),
           [this](Key) { pick(turn_switch); }},
          {U"x",
           verbatim("X"),
           {},
           phrase("put the first player's chip there"),
           [this](Key) { put(Side::x); }},
          {U"o",
           verbatim("O"),
           {},
           phrase("put the second player's chip there"),
           [this](Key) { put(Side::o); }},
          {{key::backspace, key::erase, U'.'},
           phrase_in("a key", "Backspace"),
           {},
           phrase("empty that cell"),
           [this](Key) { put(std::nullopt); }}};
}

void Slide5PositionEditor::pick(int index) {
  if (index == turn_switch) to_move_ = other(to_move_);
  if (index < 0 || index >= cell_count) return;
  cursor_ = index;
  change_chip();
}

Phrase Slide5PositionEditor::guidance() const {
  const auto name_of = [](Side side) {
    return shown_name(default_color(Game::slide5, index_of(side)));
  };
  const std::optional<Side> chip = chip_at(cursor_);
  return phrase("Lane {left} crosses lane {right} here.",
                {{"left", left_slot_of(cursor_)}, {"right", right_slot_of(cursor_)}}) +
         (chip ? phrase("{name} has this cell.", {{"name", name_of(*chip)}})
               : phrase("This cell is empty.")) +
         phrase("Space or a click changes it.") +
         phrase("{name} moves next; Tab changes that.", {{"name", name_of(to_move_)}});
}

Cells Slide5PositionEditor::unreachable_chips() const {
  Cells unreachable = chips_[0] | chips_[1];
  for (int slot = 1; slot <= slot_count; ++slot) {
    for (const int cell : lane_of(slot)) {
      if (!chip_at(cell)) break;
      unreachable &= ~cell_bit(cell);
    }
  }
  return unreachable;
}

std::optional<Side> Slide5PositionEditor::chip_at(int cell) const {
  if (has_cell(chips(Side::x), cell)) return Side::x;
  if (has_cell(chips(Side::o), cell)) return Side::o;
  return std::nullopt;
}

void Slide5PositionEditor::put(std::optional<Side> chip) {
  for (Cells& cells : chips_) cells &= ~cell_bit(cursor_);
  if (chip) chips_[index_of(*chip)] |= cell_bit(cursor_);
}

void Slide5PositionEditor::change_chip() {
  const std::optional<Side> chip = chip_at(cursor_);
  if (!chip) return put(Side::x);
  put(chip == Side::x ? std::optional(Side::o) : std::nullopt);
}

void Slide5PositionEditor::move_cursor(controller::Key key) {
  const bool is_sideways = key == controller::key::left || key == controller::key::right;
  const int step = controller::direction_of(key);
  cursor_ = is_sideways ? cell_beside(cursor_, step) : cell_in_next_row(cursor_, step);
}

}  // namespace slidestop::slide5::ui
