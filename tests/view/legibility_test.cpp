// Everything can be read, in every theme and on every terminal.

#include <set>

#include "support/golden.hpp"
#include "support/tour.hpp"
#include "view/brush.hpp"
#include "view/painter.hpp"

namespace slidestop::test {
namespace {

using session::Theme;
constexpr std::array themes{Theme::dark, Theme::light, Theme::high_contrast, Theme::colour_blind};

view::Canvas canvas_in(ScreenDriver& driver, Theme theme, Size size, view::Display display = {}) {
  driver.run([theme](app::App& app) {
    app.preferences().change_settings(
        [theme](session::Settings& settings) { settings.theme = theme; });
  });
  driver.display = display;
  driver.screen.resize(size);
  driver.update();
  return driver.canvas();
}

/// Each of the palette's inks for text, on each paper that it may meet.
std::vector<view::Style> styles_of(const view::Palette& all) {
  std::vector<view::Style> styles{all.base,     all.card,  all.raised,  all.bar,     all.window,
                                  all.selected, all.alert, all.at_risk, all.dice[0], all.dice[1]};
  for (const view::Style paper : {all.base, all.card, all.raised, all.window}) {
    for (const view::Style ink : {all.text, all.strong, all.faint, all.key, all.advice, all.good,
                                  all.warning, all.bad, all.sums[0], all.sums[1]}) {
      styles.push_back(ink.on(paper.paper));
    }
    for (const view::SeatInks& seat : all.seats) styles.push_back(seat.name.on(paper.paper));
  }
  for (const view::SeatInks& seat : all.seats) styles.push_back(seat.piece);
  return styles;
}

TEST_CASE("contrast is measured as the accessibility guidelines do") {
  CHECK(view::contrast(view::black, view::white) == doctest::Approx(21));
  // The guidelines' lightest grey that may be used on white, #767676, is ink 243.
  CHECK(view::contrast(243, view::white) == doctest::Approx(4.54).epsilon(0.002));
  CHECK(view::contrast(244, view::white) < view::min_contrast);
}

TEST_CASE("each theme's own inks can be read on each of its papers, with no correction") {
  for (std::size_t index = 0; index < 2 * themes.size(); ++index) {
    const Theme theme = themes.at(index / 2);
    const view::Display display{.colors = index % 2 == 0 ? 256 : view::true_colors};
    for (const view::Style style : styles_of(view::palette_for(theme, display))) {
      INFO("theme ", static_cast<int>(theme), ": ", style.ink, " on ", style.paper);
      CHECK(view::contrast(style.ink, style.paper) >= view::min_contrast);
    }
  }
}

TEST_CASE("with 16 colours, text can be read in xterm's usual shades of them") {
  constexpr std::array xterm{0x000000, 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd,
                             0x00cdcd, 0xe5e5e5, 0x7f7f7f, 0xff0000, 0x00ff00, 0xffff00,
                             0x5c5cff, 0xff00ff, 0x00ffff, 0xffffff};
  for (const Theme theme : {Theme::dark, Theme::light}) {
    for (const view::Style style : styles_of(view::palette_for(theme, {.colors = 16}))) {
      INFO(style.ink, " on ", style.paper);
      CHECK(view::contrast(view::rgb(xterm.at(style.ink)), view::rgb(xterm.at(style.paper))) >=
            view::min_contrast);
    }
  }
}

TEST_CASE("every screen can be read in every theme, and keeps to what the terminal has") {
  Tour([](const std::string& name, ScreenDriver& driver) {
    CAPTURE(name);
    check_legible(canvas_in(driver, Theme::light, {160, 48}, {.colors = view::true_colors}));
    check_legible(canvas_in(driver, Theme::dark, {80, 24}, {.colors = view::true_colors}));
    for (const Theme theme : themes) check_legible(canvas_in(driver, theme, {80, 24}));

    const view::Canvas simple =
        canvas_in(driver, Theme::automatic, {80, 24}, {.colors = 16, .unicode = false});
    int unsupported = 0;
    for (int cell = 0; cell < 80 * 24; ++cell) {
      const auto& [glyph, style] = simple.at(cell % 80, cell / 80);
      const bool is_hidden = glyph[0] != U' ' && style.ink == style.paper;
      if (glyph[0] > U'~' || style.ink > 15 || style.paper > 15 || is_hidden) ++unsupported;
    }
    CHECK(unsupported == 0);

    // Nothing had to be cut short.
    INFO(text_of(driver.canvas()));
    CHECK(text_of(canvas_in(driver, Theme::dark, {80, 24})).find("…") == std::string::npos);
  }).take();
}

TEST_CASE("every seat has a mark of its own, one column wide") {
  const view::Palette palette = view::palette_for(Theme::dark, {});
  const i18n::Language english;
  const view::Painter& painter =
      installed_games().at(static_cast<std::size_t>(Game::cantstop)).painter;
  for (const view::Glyphs glyphs : {view::Glyphs::all, view::Glyphs::ascii}) {
    view::InteractiveCanvas canvas({max_seats, 1}, glyphs);
    std::set<char32_t> marks;
    for (int player = 0; player < max_seats; ++player) {
      CHECK(canvas.write(player, 0, painter.mark({canvas, palette, english}, player), {}) ==
            player + 1);
      marks.insert(canvas.at(player, 0).glyph[0]);
    }
    CHECK(marks.size() == max_seats);
  }
}

TEST_CASE("with no colour at all, it still shows whose each piece is") {
  using Pair = std::pair<const char*, const char*>;
  const std::array<Pair, 2> swapped_owners{{{"start then 1 9", "start then 9 1"},
                                            {"0,0,0,0,0,4,0,0,0,0,0/0,0,0,0,0,7,0,0,0,0,0",
                                             "0,0,0,0,0,7,0,0,0,0,0/0,0,0,0,0,4,0,0,0,0,0"}}};
  for (const Game game : {Game::slide5, Game::cantstop}) {
    const auto board_of = [game](const char* position) {
      const History history(parse_history(game, position)->current());
      const Record record{history, *parse_seats(game, "Mia,Max")};
      view::InteractiveCanvas canvas({46, 22});
      const view::Palette palette = view::palette_for(Theme::automatic, {.colors = 0});
      const i18n::Language english;
      const view::Painter& painter = installed_games().at(static_cast<std::size_t>(game)).painter;
      painter.draw_board({canvas, palette, english}, {&record}, canvas.area());
      return text_of(canvas);
    };
    const auto [one, other] = swapped_owners.at(static_cast<std::size_t>(game));
    CHECK(board_of(one) != board_of(other));
  }
}

}  // namespace
}  // namespace slidestop::test
