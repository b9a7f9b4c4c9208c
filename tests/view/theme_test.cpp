#include "view/theme.hpp"

#include <doctest/doctest.h>

#include <cmath>

#include "support/screen_driver.hpp"

namespace slidestop::view {
namespace {

using controller::Theme;

constexpr std::array all_themes{Theme::automatic, Theme::dark, Theme::light, Theme::high_contrast,
                                Theme::colour_blind};

/// Of one of the 240 fixed colours, as WCAG defines it.
double luminance(Ink ink) {
  const auto channel = [&](int place) {
    const int step = (ink - 16) / place % 6;
    const int cube_level = step == 0 ? 0 : 55 + 40 * step;
    const double level = (ink >= 232 ? 8 + 10 * (ink - 232) : cube_level) / 255.0;
    return level <= 0.04045 ? level / 12.92 : std::pow((level + 0.055) / 1.055, 2.4);
  };
  return 0.2126 * channel(36) + 0.7152 * channel(6) + 0.0722 * channel(1);
}

double contrast(Style style, Ink paper) {
  const double first = luminance(style.ink) + 0.05;
  const double second = luminance(style.paper == inherited_ink ? paper : style.paper) + 0.05;
  return std::max(first, second) / std::min(first, second);
}

std::vector<test::ScreenDriver> sample_screens() {
  return {test::ScreenDriver(Game::slide5), test::ScreenDriver(Game::slide5, "start then 3 3 8"),
          test::ScreenDriver(Game::cantstop,
                             "3,1,0,0,0,0,0,0,0,0,0/0,1,0,0,0,0,0,0,0,0,0 towers=7:2 dice=1536")};
}

bool every_cell(const Canvas& canvas, const std::function<bool(const Cell&)>& holds) {
  for (int y = 0; y < canvas.size().rows; ++y) {
    for (int x = 0; x < canvas.size().columns; ++x) {
      if (!holds(canvas.at(x, y))) return false;
    }
  }
  return true;
}

}  // namespace

TEST_CASE("every theme's text has a contrast of at least 4.5 to 1") {
  for (const Theme theme : all_themes) {
    const Palette palette = palette_for(theme, {});
    std::vector<Style> styles{palette.base,     palette.faint,  palette.bar,  palette.window,
                              palette.selected, palette.advice, palette.good, palette.bad,
                              palette.alert,    palette.tower};
    for (const SeatStyles& seat : palette.seats)
      styles.insert(styles.end(), {seat.name, seat.piece});
    for (const Style& style : styles) {
      CAPTURE(style.ink);
      CHECK(contrast(style, palette.base.paper) >= 4.5);
    }
    CHECK(contrast(palette.key, palette.bar.paper) >= 4.5);
  }
}

TEST_CASE("no theme uses a colour that the terminal lacks") {
  for (auto& game : sample_screens()) {
    for (const int colors : {0, 8, 16}) {
      for (const Theme theme : all_themes) {
        game.display.colors = colors;
        game.model.theme_flag = theme;
        CHECK(every_cell(game.canvas(), [&](const Cell& cell) {
          return std::max(cell.style.ink, cell.style.paper) < colors;
        }));
      }
    }
  }
}

TEST_CASE("NO_COLOR turns colour off unless a theme is chosen") {
  const Display display{.prefers_no_color = true};
  CHECK(palette_for(Theme::automatic, display).base.paper == default_ink);
  CHECK(palette_for(Theme::dark, display).base.paper != default_ink);
}

TEST_CASE("in ASCII every symbol has a look-alike") {
  for (auto& game : sample_screens()) {
    game.type("h");
    game.display.unicode = false;
    CHECK(every_cell(game.canvas(), [](const Cell& cell) {
      return cell.glyph[0] < 0x80 && cell.glyph[0] != U'?';
    }));
  }
}

}  // namespace slidestop::view
