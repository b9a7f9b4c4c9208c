#include "slide5/painter.hpp"

#include <bit>

#include "rules/slide5/notation.hpp"
#include "rules/unicode.hpp"
#include "screen/boards.hpp"
#include "screen/chips.hpp"
#include "screen/choices.hpp"
#include "screen/draft.hpp"
#include "screen/strip.hpp"
#include "unwrap.hpp"

namespace slidestop::slide5::ui {
namespace {

using controller::Scene;
using view::Brush;
using view::Rect;
using view::Size;

/// The unit of a board that is at its best in the smallest window.
constexpr int plain_unit = 4;

/// Beside a diagram of a move.
constexpr int strip_columns = 28;

void draw_tableau(const Brush& brush, const Layout& layout, const Tableau& tableau) {
  brush.has_pixels() ? draw_in_pixels(brush, layout, tableau)
                     : draw_in_letters(brush, layout, tableau);
}

class Slide5Painter final : public view::Painter {
 public:
  int board_width(Size room) const override { return useful_width(room); }

  void draw_board(const Brush& brush, const Scene& scene, Rect rect) const override {
    const Layout layout = layout_in(rect, brush.has_pixels());
    draw_tableau(brush, layout, tableau_of(scene));
    if (scene.is_open) make_slots_clickable(brush.canvas, layout);
  }

  int choices_height(const Brush& brush, const Scene& scene, Size room) const override {
    return rows_for_choices(brush, scene, room);
  }

  void draw_choices(const Brush& brush, const Scene& scene, Rect rect) const override {
    write_choices(brush, scene, rect);
  }

  std::string mark(const Brush& brush, const Scene& /*scene*/, int player,
                   Size /*board*/) const override {
    return to_utf8(chip_glyph(brush, side_of(player)));
  }

  Phrase holding(const Scene& scene, int player) const override {
    return plural("{count} chip", "{count} chips", chips_in_hand(scene, side_of(player)));
  }

  Size diagram_size(const Brush& brush, const wording::Block& block, Size room) const override {
    const int beside = block.action ? strip_columns : 0;
    const int largest =
        layout_in({0, 0, room.columns - beside, room.rows}, brush.has_pixels()).unit;
    const Size board = size_for(std::min(largest, plain_unit), brush.has_pixels());
    return {board.columns + beside, board.rows};
  }

  void draw_diagram(const Brush& brush, const wording::Block& block, Rect rect) const override {
    const State& state = state_of(block.position);
    Tableau tableau = tableau_of(state);
    tableau.has_trays = false;
    if (block.action) {
      const Move move = move_of(*block.action);
      add_preview(tableau, state, move);
      draw_strip(brush, rect.cut_right(strip_columns).centred(strip_columns - 4, 2), state, move,
                 tableau.colors);
    }
    draw_tableau(brush, layout_in(rect, brush.has_pixels()), tableau);
  }

  void draw_emblem(const Brush& brush, Rect rect) const override {
    Tableau tableau = tableau_of(*parse_state("x..../ox.../oox../...x./..oox o"));
    tableau.has_trays = false;
    tableau.has_numbers = false;
    Layout layout = layout_in(rect, brush.has_pixels());
    // Where the whole board would be too small to make out, this is a close look at its middle.
    if (brush.has_pixels() && layout.unit < plain_unit) {
      layout = {rect, plain_unit, {(rect.width - 1) / 2, rect.height}};
    }
    draw_tableau(brush, layout, tableau);
  }

  void draw_draft(const Brush& brush, const controller::Draft& any, Rect rect) const override {
    const auto& draft = static_cast<const BoardDraft&>(any);
    Tableau tableau{.lit = cell_bit(draft.cursor()), .to_move = draft.to_move()};
    for (const Side side : {Side::x, Side::o}) {
      tableau.chips[index_of(side)] = draft.chips(side);
      tableau.hands[index_of(side)] = chips_per_side - std::popcount(draft.chips(side));
    }
    const Layout layout = layout_in(rect, brush.has_pixels());
    draw_tableau(brush, layout, tableau);
    make_cells_clickable(brush.canvas, layout);

    const SeatColor color = tableau.colors[index_of(draft.to_move())];
    const Rect turn{rect.x + 1, rect.y, 15, 1};
    brush.line(turn, phrase("{name} to move", {{"name", shown_name(color)}}),
               brush.palette.of(color).name.in_bold());
    brush.canvas.add_hotspot(turn, controller::pick(BoardDraft::turn_switch));
  }
};

}  // namespace

const view::Painter& painter() {
  static const Slide5Painter instance;
  return instance;
}

}  // namespace slidestop::slide5::ui
