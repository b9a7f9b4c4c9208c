#include <string>
#include <vector>

#include "rules/unicode.hpp"
#include "screen/boards.hpp"
#include "screen/chips.hpp"
#include "screen/places.hpp"
#include "screen/trays.hpp"

namespace slidestop::slide5::ui {
namespace {

using view::Style;

/// Below this there is no room for lines between the cells.
constexpr int unit_for_lines = 4;

/// The spaces at either end of a row are not part of the chip.
std::vector<std::string_view> chip_rows(Side side, int unit) {
  const bool is_disc = side == Side::x;
  if (unit < unit_for_lines) return {is_disc ? "X" : "O"};
  if (unit < 6) return {is_disc ? "[X]" : "(O)"};
  if (unit < 8) {
    if (is_disc) return {" \\ / ", "[ X ]", " / \\ "};
    return {" .-. ", "( O )", " '-' "};
  }
  if (unit < 12) {
    if (is_disc) return {" .\\ /. ", "[  X  ]", " '/ \\' "};
    return {" .---. ", "(  O  )", " '---' "};
  }
  if (is_disc)
    return {"  .\\   /.  ", " [  \\ /  ] ", "[    X    ]", " [  / \\  ] ", "  '/   \\'  "};
  return {"  .-----.  ", " /  .-.  \\ ", "(  ( O )  )", " \\  '-'  / ", "  '-----'  "};
}

class LetterBoard {
 public:
  LetterBoard(const view::Brush& brush, const Layout& layout, const Tableau& tableau)
      : brush_(brush), palette_(brush.palette), layout_(layout), tableau_(tableau) {}

  void draw() const {
    draw_cells(~Cells{}, palette_.line, U' ');
    draw_cells(tableau_.lit, palette_.key, U'░');
    draw_cells(tableau_.told, palette_.advice.in_bold(), U'!');
    draw_cells(tableau_.won, palette_.good.in_bold(), U'★');
    for (int slot = 1; slot <= slot_count && tableau_.has_numbers; ++slot) draw_slot(slot);
    for (const Side side : {Side::x, Side::o}) {
      if (tableau_.has_trays) Tray(brush_, layout_, side).write(tableau_);
    }
    draw_chips();
  }

 private:
  const view::SeatInks& inks_of(Side side) const {
    return palette_.of(tableau_.colors[index_of(side)]);
  }

  /// Centred on the point, and only within the board's rectangle.
  void write(Point at, std::string_view text, Style style) const {
    const int width = display_width(text);
    const int left = std::clamp(at.x - width / 2, 0, layout_.rect.width - width);
    if (at.y < 0 || at.y >= 2 * layout_.rect.height) return;
    brush_.canvas.write(layout_.rect.x + left, layout_.row_of(at), text, style);
  }

  void draw_cells(Cells cells, Style style, char32_t hatching) const {
    for (int cell = 0; cell < cell_count; ++cell) {
      if (has_cell(cells, cell)) draw_cell(layout_.centre_of(cell), style, hatching);
    }
  }

  void draw_cell(Point centre, Style style, char32_t hatching) const {
    view::Canvas& canvas = brush_.canvas;
    const int x = layout_.column_of(centre);
    const int y = layout_.row_of(centre);
    if (layout_.unit < unit_for_lines) {
      canvas.fill({x - 1, y, 3, 1}, style, hatching);
      if (hatching == U' ') canvas.put(x, y, chip_glyph(brush_, std::nullopt), style);
      return;
    }
    for (int row = -layout_.unit / 2; row <= layout_.unit / 2; ++row) {
      const int across = layout_.unit - 2 * std::abs(row);
      const std::u32string_view edges = row == 0 || across == 0 ? U"++" : row < 0 ? U"/\\" : U"\\/";
      canvas.fill({x - across + 2, y + row, 2 * across - 3, 1}, style, hatching);
      canvas.put(x - across, y + row, edges[0], style);
      canvas.put(x + across, y + row, edges[1], style);
    }
  }

  void draw_slot(int slot) const {
    const bool is_last = tableau_.last && tableau_.last->slot == slot;
    const bool is_starred = slot == tableau_.starred_slot;
    Style style = is_last ? inks_of(tableau_.last->side).name.in_bold() : palette_.strong;
    if (is_starred) style = palette_.advice.in_bold();
    if (slot == tableau_.lit_slot) style = palette_.selected;

    const Point at = layout_.along(slot, -1);
    const int nudge = is_left(slot) ? 0 : 1;
    write({at.x + nudge, at.y}, slot_label(slot), style);
    if (is_starred)
      write(beside_slot(slot, tableau_.lit_slot == slot ? 2 : 1), "★", palette_.advice.in_bold());
  }

  /// The first or the second place outward from a slot's number. At the ends they go upward.
  Point beside_slot(int slot, int step) const {
    const Point at = layout_.along(slot, -1);
    if (slot == 1 || slot == slot_count) return {at.x, at.y - 2 * step};
    return {at.x + (is_left(slot) ? -1 : 1) * (1 + 3 * step), at.y};
  }

  void draw_chip(Point at, Side side, int unit) const {
    const bool is_hollow = side == Side::o && unit > unit_for_lines;
    Style style = is_hollow ? inks_of(side).name.in_bold() : inks_of(side).piece;
    // With no colour to fill them, discs are told from rings by being solid.
    style.reverse = side == Side::x && !palette_.has_color;
    const std::vector<std::string_view> rows = chip_rows(side, unit);
    at.y -= 2 * static_cast<int>(rows.size() / 2);
    for (const std::string_view row : rows) {
      const std::size_t margin = row.find_first_not_of(' ');
      write(at, row.substr(margin, row.size() - 2 * margin), style);
      at.y += 2;
    }
  }

  void draw_chips() const {
    const int unit = layout_.unit;
    for (int cell = 0; cell < cell_count; ++cell) {
      if (const auto side = tableau_.chip_at(cell)) draw_chip(layout_.centre_of(cell), *side, unit);
    }
    for (const LaneChip& chip : tableau_.sliding) draw_chip(layout_.at(chip), chip.side, unit);
    if (const auto& last = tableau_.last) {
      const Point at = layout_.at(*last);
      const int apart = static_cast<int>(chip_rows(last->side, unit).front().size()) / 2 + 1;
      write({at.x - apart, at.y}, "▸", inks_of(last->side).name.in_bold());
      write({at.x + apart, at.y}, "◂", inks_of(last->side).name.in_bold());
    }
    if (const auto& ghost = tableau_.ghost) {
      write(layout_.at(*ghost), ghost->side == Side::x ? " x " : " o ", inks_of(ghost->side).name);
    }
    // There is no room for a number on a chip of letters, so it waits beside the number.
    if (const auto& waiting = tableau_.waiting) {
      draw_chip(beside_slot(waiting->slot, 1), waiting->side, std::min(unit, unit_for_lines));
    }
    if (const auto& rolling = tableau_.rolling) {
      const Point home =
          Tray(brush_, layout_, rolling->side).socket(tableau_.hands[index_of(rolling->side)]);
      draw_chip(layout_.on_way_home(*rolling, home, tableau_.rolled), rolling->side,
                unit_for_lines);
    }
  }

  const view::Brush& brush_;
  const view::Palette& palette_;
  const Layout& layout_;
  const Tableau& tableau_;
};

}  // namespace

void draw_in_letters(const view::Brush& brush, const Layout& layout, const Tableau& tableau) {
  LetterBoard(brush, layout, tableau).draw();
}

}  // namespace slidestop::slide5::ui
