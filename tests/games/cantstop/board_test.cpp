// Tests the painter alone, without the shared screen around it.

#include <fmt/format.h>

#include "parts.hpp"
#include "positions.hpp"
#include "screen/layout.hpp"
#include "support/golden.hpp"

namespace slidestop::cantstop::ui {
namespace {

using view::Canvas;

/// All four players are on column 7, one column is won, and two towers are out.
const std::string crowded =
    "2,0,3,4,0,6,2,0,1,0,0/1,2,0,3,0,9,5,2,0,0,1/0,1,0,3,6,6,9,0,1,3,0/0,3,0,0,7,3,5,4,0,1,0 "
    "turn=2 then roll:2222 4+4 roll:2222 4+4 roll:2222 4+4 roll:2222 4 stop roll:1111 2+2 stop "
    "roll:6666 12+12 stop roll:3344 6+8 roll:3355 8+8";

struct Appearance {
  std::string name;
  session::Theme theme = session::Theme::dark;
  view::Display display{};
};

const std::vector<Appearance> themes{{"dark"},
                                     {"light", session::Theme::light},
                                     {"high-contrast", session::Theme::high_contrast},
                                     {"colour-blind", session::Theme::colour_blind}};
const std::vector<Appearance> fallbacks{
    {"16-colours", session::Theme::dark, {.colors = 16}},
    {"ascii", session::Theme::dark, {.colors = 0, .unicode = false}}};

/// The sizes of the board and the choices in each of the four reference window sizes.
struct PaneSizes {
  std::string name;
  Size board;
  Size choices;
};

const std::vector<PaneSizes> pane_sizes{{"80x24", {80, 15}, {78, 6}},
                                        {"120x36", {120, 27}, {118, 6}},
                                        {"160x48", {160, 33}, {158, 12}},
                                        {"240x67", {240, 56}, {238, 8}}};

controller::Scene scene_of(const Record& record) {
  return {.record = &record, .shown = record.history.size(), .cursor = 1, .is_open = true};
}

template <typename Draw>
view::InteractiveCanvas drawn(Size size, const Appearance& appearance, const Draw& draw) {
  static const i18n::Language english;
  const view::Palette palette = view::palette_for(appearance.theme, appearance.display);
  view::InteractiveCanvas canvas(
      size, appearance.display.unicode ? view::Glyphs::all : view::Glyphs::ascii);
  canvas.fill(canvas.area(), palette.base);
  draw(view::Brush{canvas, palette, english});
  return canvas;
}

Canvas board_of(const controller::Scene& scene, Size size = pane_sizes[0].board) {
  return drawn(size, themes[0], [&](const view::Brush& brush) {
    painter().draw_board(brush, scene, brush.canvas.area());
  });
}

Canvas board_and_choices(const controller::Scene& scene, const PaneSizes& panes,
                         const Appearance& appearance) {
  const Size size{panes.board.columns, panes.board.rows + panes.choices.rows};
  return drawn(size, appearance, [&](const view::Brush& brush) {
    Rect rect = brush.canvas.area();
    painter().draw_board(brush, scene, rect.cut_top(panes.board.rows));
    painter().draw_choices(brush, scene, rect.inset(1, 0));
  });
}

/// The row of each occurrence of the character, from the top.
std::vector<int> rows_with(const Canvas& canvas, char32_t character) {
  std::vector<int> rows;
  for (int y = 0; y < canvas.size().rows; ++y) {
    for (int x = 0; x < canvas.size().columns; ++x) {
      if (canvas.at(x, y).glyph[0] == character) rows.push_back(y);
    }
  }
  return rows;
}

}  // namespace

TEST_CASE("the mountain at every size and in every theme") {
  const Record record = record_of(crowded + " roll:1536", "Ada,Ben,Mia,Max");
  const auto check = [&](const PaneSizes& panes, const Appearance& appearance) {
    test::check_golden(fmt::format("games/cantstop/screens/{}-{}", panes.name, appearance.name),
                       board_and_choices(scene_of(record), panes, appearance));
  };
  for (const PaneSizes& panes : pane_sizes) check(panes, themes[0]);
  for (const Appearance& appearance : std::span(themes).subspan(1))
    check(pane_sizes[0], appearance);
  for (const Appearance& appearance : fallbacks) check(pane_sizes[0], appearance);
}

TEST_CASE("every word and mark on the mountain can be read in every theme") {
  for (const std::string ending : {"", " roll:1536", " roll:1536 6+9 roll:1111"}) {
    const Record record = record_of(crowded + ending, "Ada,Ben,Mia,Max");
    controller::Scene scene = scene_of(record);
    scene.lingers = ending.ends_with("1111");
    for (const Appearance& appearance : themes) {
      for (const PaneSizes& panes : pane_sizes)
        test::check_legible(board_and_choices(scene, panes, appearance));
    }
  }
}

TEST_CASE("with four players no piece hides another's mark") {
  Random random(12);
  for (int trial = 0; trial < 60; ++trial) {
    Setup setup{.players = max_players, .turn = random.below(max_players)};
    std::array<int, max_players> markers{};
    for (auto& column : setup.markers) {
      for (int player = 0; player < max_players; ++player) {
        // Use only the lowest squares, so that many are shared.
        column[player] = random.below(3);
        markers[player] += column[player] > 0 ? 1 : 0;
      }
    }
    const int climbed = random.below(column_count);
    setup.towers[climbed] = setup.markers[climbed][setup.turn] + 1;
    const Record record = record_of(to_string(*State::create(setup)), "Ada,Ben,Cy,Di");
    const Canvas canvas = board_of(scene_of(record), pane_sizes[trial % pane_sizes.size()].board);
    INFO(test::text_of(canvas));
    for (int player = 0; player < max_players; ++player) {
      CHECK(std::ssize(rows_with(canvas, U"●■◆✚"[player])) == markers[player]);
    }
  }
}

TEST_CASE("each player keeps a lane of their own in every column, at every size") {
  for (const Size size : {Size{46, 22}, {80, 15}, {120, 27}, {200, 44}}) {
    for (int players = 1; players <= max_players; ++players) {
      const Layout layout = layout_in({0, 0, size.columns, size.rows}, players);
      CHECK(layout.lane_width() >= 1);
      CHECK(layout.lane_x(7, 0) >= layout.track(7).x);
      CHECK(layout.lane_x(7, players) <= layout.track(7).right());
    }
  }
}

TEST_CASE("towers climb, a bust falls, and a flag goes up") {
  const auto rows_at = [](const std::string& game, double progress, char32_t character) {
    const Record record = record_of(game);
    return rows_with(
        board_of({.record = &record, .shown = record.history.size(), .progress = progress}),
        character);
  };
  const std::string climb = "start towers=7:5 then roll:3344 7+7";
  CHECK(rows_at(climb, 0.5, U'▲').at(0) == rows_at(climb, 0, U'▲').at(0) - 1);
  CHECK(rows_at(climb, 1, U'▲').at(0) == rows_at(climb, 0, U'▲').at(0) - 2);

  const std::string bust = "start towers=6:1,7:12,8:1 then roll:1111";
  CHECK(rows_at(bust, 0.3, U'▲') == rows_at(bust, 0, U'▲'));
  CHECK(rows_at(bust, 0.9, U'▲').at(0) > rows_at(bust, 0, U'▲').at(0));
  CHECK(rows_at(bust, 1, U'▲').empty());

  const std::string capture = "start towers=7:13 then stop";
  CHECK(rows_at(capture, 1, U'●').at(0) < rows_at(capture, 0.4, U'●').at(0));
}

TEST_CASE("the mountain stays inside its rectangle, whatever the size") {
  const Record record = record_of(
      "2,0,0,0,0,13,0,0,0,0,0/0,0,0,0,0,0,0,0,0,0,3/2,0,0,0,0,0,0,0,0,0,0/2,4,0,0,0,0,0,0,0,0,0 "
      "towers=2:3,11:5",
      "Ada,Ben,Mia,Max");
  for (int rows = 22; rows < 70; rows += 3) {
    for (int columns = 46; columns < 180; columns += 19) {
      const Rect area{2, 2, columns, rows};
      const Canvas canvas =
          drawn({columns + 4, rows + 4}, themes[0], [&](const view::Brush& brush) {
            brush.canvas.fill(brush.canvas.area(), {1, 2}, U'?');
            painter().draw_board(brush, scene_of(record), area);
          });
      int untouched = 0;
      for (int y = 0; y < rows + 4; ++y) {
        for (int x = 0; x < columns + 4; ++x) {
          if (!area.contains(x, y) && canvas.at(x, y).glyph[0] == U'?') ++untouched;
        }
      }
      INFO(columns, "x", rows);
      CHECK(untouched == (columns + 4) * (rows + 4) - columns * rows);
    }
  }
}

}  // namespace slidestop::cantstop::ui
