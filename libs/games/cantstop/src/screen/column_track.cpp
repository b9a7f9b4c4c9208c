#include "column_track.hpp"

#include <fmt/format.h>

#include <cmath>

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
  draw_rails();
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

/// The ink is for the line at the bottom of the square, and the paper for the rest.
Style ColumnTrack::square_style(int square) const {
  const view::ArtPalette& art = brush_.palette.art;
  // Pieces are bright in night themes and dark in day themes, so squares are the opposite.
  const auto shaded = [&](const view::Ramp& ramp) {
    return art.is_night ? Style{ramp.light, ramp.shade} : Style{ramp.shade, ramp.light};
  };
  const view::Ink empty = shaded(art.well).paper;
  if (is_won(square)) {
    const view::SeatInks& owner = inks(column_.owner.value());
    // The owner's figure stands on the top square, and would not show against its own colour.
    if (square == column_length(number_)) return {owner.body, empty};
    return art.is_night && !art.is_minimal ? Style{owner.light, owner.shade}
                                           : Style{owner.muted, owner.body};
  }
  if (square > std::max(column_.tower, column_.markers[model_.mover]) && square <= column_.target) {
    // A large arrow has the dice's colour itself. Under a small arrow, the square takes that
    // colour.
    if (layout_.figure_size >= 3) return shaded(art.cursor);
    return {art.dice[column_.pair].light, art.dice[column_.pair].shade};
  }
  // The squares under the leader take the leader's colour.
  if (const auto leader = column_.leader(); leader && square < column_.markers[*leader]) {
    const view::Ink pillar = inks(*leader).muted;
    return {layout_.square_rows == 1 ? pillar : art.wood.body, pillar};
  }
  if (column_.is_lit) return {brush_.palette.advice.ink, shaded(art.tip).paper};
  return {art.is_night ? art.wood.shade : art.wood.light, empty};
}

void ColumnTrack::draw_square(int square) const {
  const view::Palette& palette = brush_.palette;
  const Rect rect = layout_.square(number_, square);
  const Rect bottom_row = rect.row(rect.height - 1);
  if (brush_.has_pixels()) {
    brush_.canvas.fill(rect, square_style(square));
    brush_.canvas.fill(bottom_row, square_style(square), layout_.square_rows > 1 ? U'▂' : U'▁');
    return;
  }
  brush_.canvas.fill(rect, palette.base);
  if (is_won(square)) return brush_.canvas.fill(rect, {inks(column_.owner.value()).body}, U'▓');
  const Style style = column_.is_lit ? palette.advice : palette.line;
  const double highest = std::max(column_.tower, *std::ranges::max_element(column_.markers));
  // Without colour, rails separate the columns. They stop above the pieces, where they would look
  // like ropes.
  const bool has_rails =
      !palette.has_color && square > highest && layout_.pitch - layout_.track_width < 3;
  brush_.canvas.fill(bottom_row, style, column_.is_lit ? U'=' : U'_');
  if (!has_rails) return;
  for (const int x : {rect.x, rect.right() - 1}) {
    brush_.canvas.fill({x, rect.y, 1, rect.height}, style, U'|');
  }
}

void ColumnTrack::draw_rails() const {
  const bool pixels = brush_.has_pixels();
  const int gap = layout_.pitch - layout_.track_width;
  if (pixels ? gap < 2 || brush_.palette.art.is_minimal : gap < 3) return;
  const Rect track = layout_.track(number_);
  Style style = pixels ? Style{brush_.palette.art.wood.body} : brush_.palette.line;
  if (is_won(column_length(number_))) style.ink = inks(column_.owner.value()).body;
  brush_.canvas.fill({track.x - 1, track.y, 1, track.height}, style, pixels ? U'▐' : U'│');
  brush_.canvas.fill({track.right(), track.y, 1, track.height}, style, pixels ? U'▌' : U'│');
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

void ColumnTrack::draw_flag(std::span<const std::string> marks) const {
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
  const int end = brush_.canvas.write(pole.right(), y, marks[*column_.owner], owner.piece);
  brush_.canvas.put(end, y, U'►', pixels ? Style{owner.body} : owner.name);
}

}  // namespace slidestop::cantstop::ui
