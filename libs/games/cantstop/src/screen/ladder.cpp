#include "screen/ladder.hpp"

#include <cmath>

#include "screen/figures.hpp"
#include "view/lettering.hpp"

namespace slidestop::cantstop::ui {

using view::Style;

Ladder::Ladder(const view::Brush& brush, const Layout& layout, const Sight& sight,
               std::span<const std::string> marks, int number)
    : brush_(brush),
      layout_(layout),
      sight_(sight),
      marks_(marks),
      number_(number),
      column_(sight[number]) {}

void Ladder::draw_frame() const {
  draw_rails();
  for (int square = 1; square <= column_length(number_); ++square) draw_square(square);
  draw_number();
}

void Ladder::draw_pieces() const {
  draw_flag();
  std::vector<int> climbers;
  for (int player = 0; player < std::ssize(sight_.seats); ++player) {
    if (column_.markers[player] >= 1) climbers.push_back(player);
  }
  for (const int player : climbers) {
    if (player != column_.owner) draw_rope(0, column_.markers[player], player, true);
  }
  const double marker = column_.markers[sight_.mover];
  if (column_.tower > marker) draw_rope(marker, column_.tower, sight_.mover, false);
  for (const int player : climbers) {
    const Looks looks{inks(player).ramp(), inks(player).name, inks(player).piece};
    draw_figure(brush_, Figure::climber, layout_.figure, looks, lane(player),
                figure_y(column_.markers[player]));
  }
  draw_turn();
  for (const int player : climbers) draw_mark(player);
}

bool Ladder::is_here(int player) const {
  const bool climbs = column_.tower > 0 || column_.target > 0 || column_.lost_tower > 0;
  return column_.markers[player] > 0 || (player == sight_.mover && climbs);
}

int Ladder::lane(int player) const {
  const Rect ladder = layout_.ladder(number_);
  if (player == column_.owner && column_.raised > 0) return ladder.x + ladder.width / 2;
  int lanes = static_cast<int>(sight_.seats.size());
  int index = player;
  // Four ropes crowd a narrow ladder, so the last player who is not on it gives up their lane.
  for (int absent = lanes - 1; lanes == max_players && ladder.width < 7 && absent >= 0; --absent) {
    if (is_here(absent) || absent == player) continue;
    --lanes;
    if (absent < player) --index;
  }
  return ladder.x + (2 * index + 1) * std::max(ladder.width, lanes) / (2 * lanes);
}

const view::SeatInks& Ladder::inks(int player) const {
  return brush_.palette.of(sight_.seats[player].color);
}

/// A figure stands on the rung of its square.
int Ladder::figure_y(double height) const {
  return layout_.square(number_, std::max(1.0, height)).bottom() - layout_.figure;
}

void Ladder::draw_square(int square) const {
  const view::Palette& palette = brush_.palette;
  const Rect rect = layout_.square(number_, square);
  const Rect rung = rect.row(rect.height - 1);
  const bool is_won = column_.owner && square <= column_.raised * column_length(number_);
  const bool is_next =
      square > std::max(column_.tower, column_.markers[sight_.mover]) && square <= column_.target;
  if (!brush_.has_pixels()) {
    if (is_won) return brush_.canvas.fill(rect, inks(column_.owner.value()).name, U'▒');
    brush_.canvas.fill(rect, palette.base);
    if (column_.is_lit) return brush_.canvas.fill(rung, palette.advice, U'=');
    return brush_.canvas.fill(rung, palette.line, U'_');
  }
  const view::Scenery& art = palette.art;
  // Pieces are bright by night and dark by day, so what is behind them is the opposite.
  const auto hollow = [&](const view::Ramp& ramp) {
    return art.is_night ? Style{ramp.light, ramp.shade} : Style{ramp.shade, ramp.light};
  };
  Style style = hollow(art.well);
  style.ink = art.is_night ? art.wood.shade : art.wood.light;
  if (column_.is_lit) style = hollow(art.tip);
  if (is_next) style = hollow(art.lit);
  if (is_won) style = {inks(column_.owner.value()).body, inks(column_.owner.value()).quiet};
  brush_.canvas.fill(rect, style);
  brush_.canvas.fill(rung, style, layout_.square_rows > 1 ? U'▂' : U'▁');
}

void Ladder::draw_rails() const {
  if (layout_.pitch - layout_.ladder_width < 2) return;
  const Rect ladder = layout_.ladder(number_);
  const bool pixels = brush_.has_pixels();
  if (pixels ? brush_.palette.art.is_bare : layout_.pitch - layout_.ladder_width < 3) return;
  Style style = pixels ? Style{brush_.palette.art.wood.body} : brush_.palette.line;
  if (column_.owner && column_.raised == 1) style.ink = inks(*column_.owner).body;
  brush_.canvas.fill({ladder.x - 1, ladder.y, 1, ladder.height}, style, pixels ? U'▐' : U'│');
  brush_.canvas.fill({ladder.right(), ladder.y, 1, ladder.height}, style, pixels ? U'▌' : U'│');
}

void Ladder::draw_number() const {
  const view::Palette& palette = brush_.palette;
  const bool pixels = brush_.has_pixels();
  const bool is_big = pixels && layout_.figure >= 3;
  Style style = palette.strong;
  if (pixels)
    style = {view::white, is_big ? palette.art.wood.shade : palette.art.grass.shade, true};
  if (column_.owner && column_.raised == 1) {
    style =
        pixels ? Style{inks(*column_.owner).body, palette.base.paper} : inks(*column_.owner).name;
  }
  if (column_.target > 0) style = palette.dice[column_.pair].in_bold();

  const std::string digits = std::to_string(number_);
  Rect foot = layout_.foot(number_);
  if (!is_big) {
    const Rect place{layout_.ladder(number_).x, foot.bottom() - 1, layout_.ladder_width, 1};
    brush_.canvas.fill(place, style);
    brush_.line(place, digits, style, view::Align::centre);
    return;
  }
  const auto font = layout_.figure == largest_figure ? view::Font::large : view::Font::small;
  const view::Picture number = view::lettering(digits, view::legible(style.ink, style.paper), font);
  foot = foot.cut_bottom(number.rows() + 1);
  view::Picture sign(Size{foot.width - 1, foot.height}, style.paper);
  sign.stamp(number, (sign.width() - number.width()) / 2,
             (sign.height() - number.height() + 1) / 2);
  sign.paint(brush_.canvas, foot.x, foot.y);
}

void Ladder::draw_flag() const {
  const view::Palette& palette = brush_.palette;
  const Rect ladder = layout_.ladder(number_);
  const Rect pole{ladder.x + (ladder.width - 3) / 3, ladder.y - layout_.pole_rows, 1,
                  layout_.pole_rows};
  const bool is_reached = column_.tower == column_length(number_);
  const bool pixels = brush_.has_pixels();
  const int size = pixels ? layout_.figure : 1;
  if (!column_.owner) {
    const view::Ramp& ramp = is_reached ? palette.art.gold : palette.art.ghost;
    const view::Picture pennant = sprite_of(Figure::pennant, size).picture(ramp);
    const int rows = std::max(1, pennant.rows()) + (layout_.figure > 1 ? 1 : 0);
    const Rect low{pole.x, pole.bottom() - rows, 1, rows};
    const Style cloth = is_reached ? palette.key : palette.line;
    brush_.canvas.fill(low, pixels ? Style{palette.art.wood.body} : palette.line,
                       pixels ? U'▐' : U'│');
    if (pennant.empty())
      brush_.canvas.put(low.right(), low.y, U'▶', pixels ? Style{ramp.light} : cloth);
    return pennant.paint(brush_.canvas, low.right(), low.y);
  }
  const view::SeatInks& owner = inks(*column_.owner);
  const view::Picture flag = sprite_of(Figure::flag, size).picture(owner.ramp());
  const int y =
      pole.y + static_cast<int>(std::lround((1 - column_.raised) * (pole.height - flag.rows())));
  brush_.canvas.fill(pole, pixels ? Style{palette.art.wood.light} : owner.name,
                     pixels ? U'▐' : U'│');
  if (pixels) flag.paint(brush_.canvas, pole.right(), y);
  if (size > 1) return;
  const int end = brush_.canvas.write(pole.right(), y, marks_[*column_.owner], owner.piece);
  brush_.canvas.put(
      end, y, U'▶',
      pixels ? Style{owner.body, brush_.canvas.at(end, y + 1).style.paper} : owner.name);
}

void Ladder::draw_rope(double from, double to, int player, bool is_safe) const {
  const view::Palette& palette = brush_.palette;
  const int top = figure_y(to) + layout_.figure;
  const Rect rope{lane(player), top, 1, (from > 0 ? figure_y(from) : layout_.ground_y()) - top};
  if (!brush_.has_pixels()) {
    return brush_.canvas.fill(rope, is_safe ? inks(player).name : palette.fresh, U'┃');
  }
  if (!is_safe) return brush_.canvas.fill(rope, {palette.art.fresh.body, palette.art.fresh.body});
  const view::SeatInks& own = inks(player);
  if (layout_.figure == largest_figure)
    return brush_.canvas.fill(rope, {own.shade, own.body}, U'▄');
  brush_.canvas.fill(rope, {palette.art.is_night ? own.body : own.shade}, U'┃');
}

/// The tower, where it may go next, and where it fell from.
void Ladder::draw_turn() const {
  const view::Palette& palette = brush_.palette;
  if (!is_here(sight_.mover)) return;
  const int x = lane(sight_.mover);
  if (column_.lost_tower > 0) {
    const int top = figure_y(column_.lost_tower);
    const double marker = column_.markers[sight_.mover];
    const int end = marker > 0 ? figure_y(marker) : layout_.ground_y();
    brush_.canvas.fill({x, top, 1, end - top}, palette.bad, U'┊');
    const int reach = layout_.figure >= 2 ? 1 : 0;
    brush_.canvas.fill({x - reach, top + (layout_.figure - 1) / 2, 2 * reach + 1, 1},
                       palette.alert);
    brush_.canvas.put(x, top + (layout_.figure - 1) / 2, U'×', palette.alert);
  }
  if (column_.target > 0) {
    const Style ink =
        brush_.has_pixels() ? palette.sums[column_.pair].in_bold() : palette.dice[column_.pair];
    const view::Ramp ramp{ink.ink, ink.ink, ink.ink};
    draw_figure(brush_, Figure::arrow, layout_.figure,
                {ramp, palette.sums[column_.pair].in_bold(), ink, U'△'}, x,
                figure_y(column_.target));
  }
  if (column_.tower > 0) {
    draw_figure(brush_, Figure::tower, layout_.figure,
                {palette.art.fresh, palette.fresh, palette.fresh, U'▲'}, x,
                figure_y(column_.tower));
  }
}

void Ladder::draw_mark(int player) const {
  brush_.canvas.write(lane(player), figure_y(column_.markers[player]) + layout_.figure / 2,
                      marks_[player], inks(player).piece);
}

}  // namespace slidestop::cantstop::ui
