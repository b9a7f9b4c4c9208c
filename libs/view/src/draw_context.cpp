#include "draw_context.hpp"

#include "widgets/bars.hpp"

namespace slidestop::view {

BodySplit split_body(const DrawContext& context) {
  Rect body = context.body();
  const int width = body.width <= 160 ? 34 + (body.width - 80) / 5 : 50 + (body.width - 160) / 4;
  Rect column = body.cut_right(std::min(width, 80));
  column.cut_top(rows_under_saving_problem(context));
  return {body, column};
}

BodySplit split_body_for_board(const DrawContext& context) {
  // Longer lines are hard to read, so any further width stays around the board.
  constexpr int widest_column = 72;
  auto [picture, column] = split_body(context);
  const int spare = picture.width - context.painter().board_width(picture.size());
  const int gained = picture.cut_right(std::min(spare, widest_column - column.width)).width;
  return {picture, {column.x - gained, column.y, column.width + gained, column.height}};
}

}  // namespace slidestop::view
