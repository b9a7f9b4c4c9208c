#include <bit>

#include "base/unicode.hpp"
#include "boards.hpp"
#include "chips.hpp"
#include "choices.hpp"
#include "parts.hpp"
#include "position_editor.hpp"
#include "rules/slide5/notation.hpp"
#include "tutor/moves.hpp"

namespace slidestop::slide5::ui {
namespace {

using controller::Scene;
using view::Brush;

/// The board's unit in the smallest window.
constexpr int base_unit = 4;

/// Diagrams are limited to this unit, so that text fits on the page with them.
constexpr int largest_diagram_unit = 6;

void draw_model(const Brush& brush, const Layout& layout, const BoardModel& model) {
  brush.has_pixels() ? draw_as_pixels(brush, layout, model) : draw_as_text(brush, layout, model);
}

void draw_diagram_board(const Brush& brush, BoardModel model, Rect rect,
                        const Phrase& caption = {}) {
  model.has_background = false;
  model.has_trays = false;
  draw_model(brush, layout_in(rect, brush.has_pixels()), model);
  brush.line(rect.row(rect.height - 1).cut_left(rect.width / 3), caption, brush.palette.strong);
}

class Slide5Painter final : public view::Painter {
 public:
  int board_width(Size available) const override { return useful_width(available); }

  void draw_board(const Brush& brush, const Scene& scene, Rect rect) const override {
    const Layout layout = layout_in(rect, brush.has_pixels());
    draw_model(brush, layout, model_of(scene));
    if (scene.is_open) make_slots_clickable(brush.canvas, layout);
  }

  int choices_height(const Brush& brush, const Scene& scene, Size available) const override {
    return slot_choices_height(brush, scene, available);
  }

  void draw_choices(const Brush& brush, const Scene& scene, Rect rect) const override {
    draw_slot_choices(brush, scene, rect);
  }

  Phrase instruction(const Scene& /*scene*/) const override { return phrase("Pick a slot."); }

  std::string mark(const Brush& brush, int player) const override {
    return to_utf8(chip_glyph(brush, side_of(player)));
  }

  Phrase card_status(const Scene& scene, int player) const override {
    return plural("{count} chip", "{count} chips", chips_in_hand(scene, side_of(player)));
  }

  Size diagram_size(const Brush& brush, const app::Block& block, Size available) const override {
    const int boards = block.action ? 2 : 1;
    const int largest =
        layout_in({0, 0, available.columns / boards, available.rows}, brush.has_pixels()).unit;
    const Size board = size_for(std::min(largest, largest_diagram_unit), brush.has_pixels());
    return {std::min(available.columns, boards * (board.columns + 4)), board.rows};
  }

  /// A move is shown as two boards: before it, and after it.
  void draw_diagram(const Brush& brush, const app::Block& block, Rect rect) const override {
    const State& state = state_of(block.position);
    if (!block.action) return draw_diagram_board(brush, model_of(state), rect);
    const Move move = move_of(*block.action);
    BoardModel before = model_of(state);
    add_preview(before, state, move);
    const BoardModel after = outcome_of(state, move);
    draw_diagram_board(brush, before, rect.cut_left(rect.width / 2),
                       phrase_in("a lane before a move", "now"));
    draw_diagram_board(brush, after, rect, phrase_in("a lane after a move", "after"));
  }

  void draw_emblem(const Brush& brush, Rect rect) const override {
    BoardModel model = model_of(*parse_state("oxo../xoox./oxxo./xxxxx/ooxoo o"));
    model.has_trays = false;
    model.has_numbers = false;
    Layout layout = layout_in(rect, brush.has_pixels());
    // If the whole board would be too small to make out, show only its top.
    if (brush.has_pixels() && layout.unit < base_unit) {
      layout = {rect, base_unit, {(rect.width - 1) / 2, (lane_length + 1) * base_unit - 1}};
      // Leave out chips that the lower edge would cut to a sliver.
      for (int cell = 0; cell < cell_count; ++cell) {
        if (layout.centre_of(cell).y < 2 * rect.height) continue;
        for (Cells& chips : model.chips) chips &= ~cell_bit(cell);
      }
    }
    draw_model(brush, layout, model);
  }

  void draw_position_editor(const Brush& brush, const controller::PositionEditor& base_editor,
                            Rect rect) const override {
    const auto& editor = static_cast<const Slide5PositionEditor&>(base_editor);
    BoardModel model{.lit = cell_bit(editor.cursor()),
                     .coach_cells = editor.unreachable_chips() & ~cell_bit(editor.cursor()),
                     .to_move = editor.to_move()};
    for (const Side side : {Side::x, Side::o}) {
      model.chips[index_of(side)] = editor.chips(side);
      model.hands[index_of(side)] = chips_per_side - std::popcount(editor.chips(side));
    }
    const Layout layout = layout_in(rect, brush.has_pixels());
    draw_model(brush, layout, model);
    make_cells_clickable(brush.canvas, layout);

    const SeatColor color = model.colors[index_of(editor.to_move())];
    const Rect turn{rect.x + 1, rect.y, layout.middle.x - 3 * layout.unit / 2 - 1, 1};
    brush.line(turn, phrase("{name} to move", {{"name", shown_name(color)}}),
               brush.palette.of(color).name.in_bold());
    brush.canvas.add_hotspot(turn, controller::pick(Slide5PositionEditor::turn_switch));
  }
};

}  // namespace

const view::Painter& painter() {
  static const Slide5Painter instance;
  return instance;
}

}  // namespace slidestop::slide5::ui
