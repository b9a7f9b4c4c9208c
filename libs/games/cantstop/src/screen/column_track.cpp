#include "column_track.hpp"

#include <fmt/format.h>

#include <cmath>

#include "climbers.hpp"
#include "figures.hpp"
#include "mountain.hpp"
#include "view/lettering.hpp"

namespace slidestop::cantstop::ui {
namespace {

using view::Picture;
using view::Style;

/// Where two full digits would touch the next column's number, the 1 of 10, 11 and 12 becomes a
/// thin stroke. It keeps its serif if that fits, or 11 would look like a pause symbol.
Picture large_number(int number, view::Ink ink, view::Font font, int widest) {
  Picture whole = view::lettering(fmt::to_string(number), ink, font);
  if (number < 10 || whole.width() <= widest) return whole;
  const Picture last = view::lettering(fmt::to_string(number % 10), ink, font);
  const int serif = widest >= (number == 11 ? 5 : last.width() + 3) ? 1 : 0;
  Picture one(serif + 1, whole.height());
  one.fill({serif, 0, 1, one.height()}, ink);
  one.set(0, 1, ink);
  const Picture& second = number == 11 ? one : last;
  Picture narrow(one.width() + 1 + second.width(), whole.height());
  narrow.stamp(one, 0, 0);
  narrow.stamp(second, one.width() + 1, 0);
  return narrow;
}

}  // namespace

ColumnTrack::ColumnTrack(const view::Brush& brush, const Layout& layout, const BoardModel& model,
                         int number)
    : brush_(brush), layout_(layout), model_(model), number_(number), column_(model[number]) {}

void ColumnTrack::draw() const {
  for (int square = 1; square <= column_length(number_); ++square) draw_square(square);
  draw_number();
}

const view::SeatInks& ColumnTrack::inks(int player) const {
  return brush_.palette.of(model_.seats[player].color);
}

/// The owner's colour fills the column from the bottom as the flag goes up.
bool ColumnTrack::is_won(int square) const {
  return column_.owner && square <= column_.raised * column_length(number_);
}

/// Squares have two shades by turns, so that they can be counted. Tracks that touch need the two
/// shades to tell them apart.
view::Ink ColumnTrack::square_ink(int square) const {
  const view::ArtPalette& art = brush_.palette.art;
  const bool is_odd = (has_gaps() ? square : number_) % 2 == 1;
  // The owner's figure stands on the top square, and would not show against its own colour.
  if (is_won(square) && (square < column_length(number_) || layout_.figure_size == 1)) {
    const view::SeatInks& owner = inks(column_.owner.value());
    return is_odd ? owner.shade : owner.body;
  }
  if (column_.is_lit) return is_odd ? art.tip.body : (art.is_night ? art.tip.shade : art.tip.light);
  return is_odd ? art.well.light : art.well.shade;
}

void ColumnTrack::draw_square(int square) const {
  const view::Palette& palette = brush_.palette;
  const Rect rect = layout_.square(number_, square);
  const Rect bottom_row = rect.row(rect.height - 1);
  if (brush_.has_pixels()) {
    brush_.canvas.fill(rect, {palette.art.ghost.shade, square_ink(square)});
    if (palette.art.is_minimal || !has_gaps()) brush_.canvas.fill(bottom_row, {}, U'▁');
    return;
  }
  brush_.canvas.fill(rect, palette.base);
  if (is_won(square)) return brush_.canvas.fill(rect, {inks(column_.owner.value()).body}, U'▒');
  brush_.canvas.fill(bottom_row, column_.is_lit ? palette.advice : palette.line,
                     column_.is_lit ? U'=' : U'_');
}

Style ColumnTrack::number_style() const {
  if (column_.target > 0) return brush_.palette.dice[column_.pair].in_bold();
  if (is_won(column_length(number_))) return inks(column_.owner.value()).piece;
  return ground_style(brush_).in_bold();
}

void ColumnTrack::draw_number() const {
  const Style style = number_style();
  const Rect track = layout_.track(number_);
  if (!brush_.has_pixels() || layout_.ground_rows == 1) {
    const Rect place{track.x, track.bottom(), track.width, 1};
    brush_.canvas.fill(place, style);
    brush_.line(place, fmt::to_string(number_), style, view::Align::centre);
    return;
  }
  const auto font = layout_.ground_rows >= 5 ? view::Font::large : view::Font::small;
  const Picture number =
      large_number(number_, view::legible(style.ink, style.paper), font, layout_.pitch - 3);
  const int width = std::min(layout_.pitch, std::max(track.width, number.width()) + 2);
  Picture sign(Size{width, layout_.ground_rows});
  sign.fill({0, 1, width, sign.height()}, style.paper);
  sign.stamp(number, (width - number.width()) / 2, (sign.height() - number.height() + 1) / 2);
  sign.paint(brush_.canvas, track.x + (track.width - width) / 2, track.bottom());
}

/// The flag of a column that nobody owns: low and grey, or gold while a tower is on the top square.
void ColumnTrack::draw_pennant() const {
  const view::Palette& palette = brush_.palette;
  const bool is_reached = column_.tower == column_length(number_);
  Rect pole = layout_.pole(number_);
  if (!brush_.has_pixels()) {
    pole = pole.cut_bottom(std::min(layout_.figure_size, 2));
    brush_.canvas.fill(pole, palette.base, U'│');
    brush_.canvas.put(pole.right(), pole.y, is_reached ? U'►' : U'▸',
                      (is_reached ? palette.key : palette.line).on(palette.base.paper));
    return;
  }
  const view::Ramp& cloth = is_reached ? palette.art.gold : palette.art.ghost;
  const view::Ramp ramp{palette.art.is_night ? cloth.light : cloth.shade};
  const Picture pennant =
      sprite_of(Figure::pennant, std::min(layout_.figure_size, pole.height)).picture(ramp);
  pole = pole.cut_bottom(std::max(1, pennant.rows()) + (layout_.figure_size > 1 ? 1 : 0));
  brush_.canvas.fill(pole, {palette.art.wood.body}, U'▐');
  if (pennant.empty()) brush_.canvas.put(pole.right(), pole.y, U'►', {ramp.light});
  pennant.paint(brush_.canvas, pole.right(), pole.y);
}

void ColumnTrack::draw_flag() const {
  if (!column_.owner) return draw_pennant();
  const bool pixels = brush_.has_pixels();
  const Rect pole = layout_.pole(number_);
  const int size = pixels ? std::clamp(pole.height, 1, layout_.figure_size) : 1;
  const view::SeatInks& owner = inks(*column_.owner);
  const Picture flag = sprite_of(Figure::flag, size).picture(owner.ramp());
  const int y =
      pole.y + static_cast<int>(std::lround((1 - column_.raised) * (pole.height - flag.rows())));
  brush_.canvas.fill(pole, pixels ? Style{brush_.palette.art.wood.light} : owner.name,
                     pixels ? U'▐' : U'│');
  if (size > 1) return flag.paint(brush_.canvas, pole.right(), y);
  const int end =
      brush_.canvas.write(pole.right(), y, mark_of(brush_, *column_.owner), owner.piece);
  brush_.canvas.put(end, y, U'►', pixels ? Style{owner.body} : owner.name);
}

}  // namespace slidestop::cantstop::ui
