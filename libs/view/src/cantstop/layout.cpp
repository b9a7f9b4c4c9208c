#include "cantstop/layout.hpp"

#include <algorithm>

namespace slidestop::view {
namespace {

constexpr int tallest_column = 13;

}  // namespace

Rect CantStopLayout::square(int column, int square) const {
  const int length = cantstop::column_length(column);
  const int top = board.y + 1 + (tallest_column - length) / 2 * square_height;
  const int x = board.x + (column - cantstop::first_column) * (square_width + 1);
  if (square > length) return {x, top - 1, square_width, 1};
  return {x, top + (length - square) * square_height, square_width, square_height};
}

CantStopLayout cantstop_layout(const Painter& painter) {
  constexpr int narrowest_panel = 23;
  constexpr int lower_rows = 7;
  const Rect body = painter.body().inset(1, 0);
  CantStopLayout layout;
  layout.square_height = std::clamp((body.height - lower_rows - 1) / tallest_column, 1, 4);
  const int widest = (body.width - narrowest_panel) / cantstop::column_count - 1;
  layout.square_width = std::clamp(widest, 4, 4 + 3 * layout.square_height);

  const int board_width = (layout.square_width + 1) * cantstop::column_count - 1;
  const int board_height = tallest_column * layout.square_height + 1;
  const int spare_columns = body.width - board_width - narrowest_panel - 1;
  const int gap = 1 + std::min(spare_columns / 3, 4);
  const int panel_width = std::min(body.width - board_width - gap, 36);
  const int gap_rows = std::min(body.height - board_height - lower_rows, 1);
  const Rect whole =
      body.centred(board_width + gap + panel_width, board_height + gap_rows + lower_rows);

  layout.big_dice = whole.width >= 96;
  const int dice_width = layout.big_dice ? 46 : 33;
  const int lower_y = whole.bottom() - lower_rows;
  layout.board = {whole.x, whole.y, board_width, board_height};
  layout.panel = {whole.right() - panel_width, whole.y, panel_width, board_height};
  layout.dice = {whole.x, lower_y, dice_width, lower_rows};
  layout.choices = {whole.x + dice_width, lower_y, std::min(whole.width - dice_width, 60),
                    lower_rows};
  if (whole.width > dice_width + layout.choices.width) {
    const int shift = (whole.width - dice_width - layout.choices.width) / 4;
    layout.dice.x += shift;
    layout.choices.x += shift;
  }
  return layout;
}

}  // namespace slidestop::view
