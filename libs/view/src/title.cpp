#include <algorithm>
#include <array>

#include "screens.hpp"

namespace slidestop::view {
namespace {

using Logo = std::array<std::string_view, 5>;

// Each digit is a block in that seat colour.
constexpr Logo slide5_logo{
    "000 3   000 33  000     111", "0   3    0  3 3 0       1  ", "000 3    0  3 3 00  333 11 ",
    "  0 3    0  3 3 0         1", "000 333 000 33  000     11 ",
};
constexpr Logo cantstop_logo{
    "000 111 2  2 3 333   000 111 222 333", "0   1 1 22 2 3  3    0    1  2 2 3 3",
    "0   111 2 22    3    000  1  2 2 333", "0   1 1 2  2    3      0  1  2 2 3  ",
    "000 1 1 2  2    3    000  1  222 3  ",
};

void draw_logo(const Painter& painter, Rect rect, const Logo& logo, int scale) {
  const int left = rect.centred(static_cast<int>(logo[0].size()) * 2 * scale, 0).x;
  for (int row = 0; row < std::ssize(logo); ++row) {
    for (int column = 0; column < std::ssize(logo[row]); ++column) {
      if (logo[row][column] == ' ') continue;
      const Ink ink = painter.palette.seats.at(logo[row][column] - '0').piece.paper;
      const Rect block{left + column * 2 * scale, rect.y + row * scale, 2 * scale, scale};
      // Coloured paper leaves no seams between cells, as a font's full block may.
      if (ink == default_ink) {
        painter.canvas.fill(block, {}, U'█');
      } else {
        painter.canvas.fill(block, {.paper = ink});
      }
    }
  }
}

}  // namespace

void draw_title(const Painter& painter, const controller::MenuWindow& window) {
  const controller::Menu menu = menu_of(painter.model, window.kind);
  const Logo& logo = painter.model.game == Game::slide5 ? slide5_logo : cantstop_logo;
  const Rect body = painter.body();
  const int scale = body.width >= 4 * std::ssize(logo[0]) + 4 && body.height >= 32 ? 2 : 1;
  const int logo_rows = static_cast<int>(logo.size()) * scale;
  const int row_count = static_cast<int>(menu.rows.size());
  const int height = logo_rows + row_count + 5;

  painter.title_bar(menu.title, "Slide & Stop");
  Flow flow(painter, body.inset(0, (body.height - height) / 2));
  draw_logo(painter, flow.take(logo_rows), logo, scale);
  flow.gap();
  flow.say(menu.text, painter.palette.faint, Align::centre);
  flow.gap();
  draw_rows(painter, flow.take(row_count).centred(38, row_count), menu, window.cursor);
  flow.gap();
  painter.line(flow.take(1), menu.rows[menu.row_at(window.cursor)].help, painter.palette.advice,
               Align::centre);
}

}  // namespace slidestop::view
