#include "cantstop/layout.hpp"

#include <algorithm>

namespace slidestop::view {
namespace {

constexpr int tallest_column = 13;
constexpr int narrowest_panel = 23;
constexpr int panel_for_long_names = 34;
constexpr int lower_rows = 7;
constexpr int small_dice_width = 33;
constexpr int big_dice_width = 44;

/// At each side of the board, the columns that end two squares or more above its foot.
constexpr int outer_columns = 4;

/// On a big board the dice and the choices can move up into the corners under those columns.
int tucked_rows(int square_width, int square_height) {
  const bool corners_are_wide = outer_columns * (square_width + 1) >= small_dice_width - 1;
  return square_height > 1 && corners_are_wide ? 2 * square_height : 0;
}

}  // namespace

Rect CantStopLayout::square(int column, int square) const {
  const int length = cantstop::column_length(column);
  const int top = board.y + 1 + (tallest_column - length) / 2 * square_height;
  const int x = board.x + (column - cantstop::first_column) * (square_width + 1);
  if (square > length) return {x, top - 1, square_width, 1};
  return {x, top + (length - square) * square_height, square_width, square_height};
}

CantStopLayout cantstop_layout(const Painter& painter) {
  const Rect body = painter.body().inset(1, 0);
  CantStopLayout layout;
  const int panel_share = body.width >= 128 ? panel_for_long_names : narrowest_panel;
  const int widest = (body.width - panel_share) / cantstop::column_count - 1;
  const auto height_with = [&](int square_height) {
    return 1 + tallest_column * square_height + lower_rows - tucked_rows(widest, square_height);
  };
  while (layout.square_height < 4 && height_with(layout.square_height + 1) <= body.height)
    ++layout.square_height;
  layout.square_width = std::clamp(widest, 4, 4 + 3 * layout.square_height);

  const int pitch = layout.square_width + 1;
  const int board_width = pitch * cantstop::column_count - 1;
  const int board_height = tallest_column * layout.square_height + 1;
  const int gap = 1 + std::clamp((body.width - board_width - panel_share - 1) / 3, 0, 4);
  const int panel_width = std::min(body.width - board_width - gap, 36);
  const Rect whole = body.centred(board_width + gap + panel_width,
                                  std::min(body.height, board_height + lower_rows + 1));
  const int lower_y = whole.bottom() - lower_rows;
  layout.board = {whole.x, whole.y, board_width, board_height};
  layout.panel = {whole.right() - panel_width, whole.y, panel_width, lower_y - whole.y};

  const bool is_tucked = lower_y < layout.board.bottom();
  layout.big_dice =
      is_tucked ? outer_columns * pitch >= big_dice_width : whole.width >= 2 * big_dice_width + 4;
  layout.dice = {whole.x, lower_y, layout.big_dice ? big_dice_width : small_dice_width, lower_rows};
  const int choices_x =
      is_tucked ? whole.x + (cantstop::column_count - outer_columns) * pitch : layout.dice.right();
  layout.choices = {choices_x, lower_y, std::min(whole.right() - choices_x, 60), lower_rows};
  return layout;
}

}  // namespace slidestop::view
