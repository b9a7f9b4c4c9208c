#include "draw_context.hpp"

#include "widgets/bars.hpp"

namespace slidestop::view {

Halves halves_of(const Frame& frame) {
  Rect body = frame.body();
  const int width = body.width <= 160 ? 34 + (body.width - 80) / 5 : 50 + (body.width - 160) / 4;
  Rect column = body.cut_right(std::min(width, 80));
  column.cut_top(rows_under_problem(frame));
  return {body, column};
}

Halves board_halves_of(const Frame& frame) {
  // Longer lines are hard to read, so what the column does not need goes around the board.
  constexpr int widest_column = 72;
  auto [picture, column] = halves_of(frame);
  const int spare = picture.width - frame.painter().board_width(picture.size());
  const int gained = picture.cut_right(std::min(spare, widest_column - column.width)).width;
  return {picture, {column.x - gained, column.y, column.width + gained, column.height}};
}

}  // namespace slidestop::view
