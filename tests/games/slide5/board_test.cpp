#include <fmt/format.h>

#include <cctype>
#include <cmath>

#include "helpers.hpp"
#include "parts.hpp"
#include "screen/coordinates.hpp"
#include "support/golden.hpp"

namespace slidestop::slide5::ui {
namespace {

using controller::Scene;
using session::Theme;

/// A terminal, and the theme that is chosen on it.
struct Appearance {
  const char* name;
  Theme theme = Theme::automatic;
  int colors = 256;
  view::Glyphs glyphs = view::Glyphs::all;
};

constexpr std::array<Appearance, 7> appearances{
    {{"dark", Theme::dark},
     {"light", Theme::light},
     {"high-contrast", Theme::high_contrast},
     {"colour-blind", Theme::colour_blind},
     {"16-colours", Theme::automatic, 16},
     {"no-colour", Theme::automatic, 0},
     {"ascii", Theme::automatic, 0, view::Glyphs::ascii}}};

template <typename Drawing>
view::Canvas drawn(const Appearance& appearance, Size size, Drawing drawing) {
  static const ScreenDriver english(game_at("start"));
  const view::Palette palette = view::palette_for(appearance.theme, {.colors = appearance.colors});
  view::InteractiveCanvas canvas(size, appearance.glyphs);
  canvas.fill(canvas.area(), palette.base);
  drawing(view::Brush{canvas, palette, english.app.preferences().language()});
  return canvas;
}

view::Canvas board_of(const Scene& scene, const Appearance& appearance, Size size) {
  return drawn(appearance, size, [&](const view::Brush& brush) {
    painter().draw_board(brush, scene, brush.canvas.area());
  });
}

Scene scene_of(const Record& record) { return {&record, record.history.size()}; }

/// A scene with every mark that a still board can show.
Scene busy_scene(const Record& record) {
  Scene scene = scene_of(record);
  scene.cursor = 6;
  scene.advice.marked = Move{3};
  scene.advice.reasons = {Claim{.cells = lane(2), .reply = 8}};
  return scene;
}

TEST_CASE("the board looks as it did, in every theme and at every size") {
  const Record record = game_at(middle_game);
  const auto check = [&](const Appearance& appearance, Size board_size) {
    test::check_golden(fmt::format("games/slide5/screens/{}-{}x{}", appearance.name,
                                   board_size.columns, board_size.rows),
                       board_of(busy_scene(record), appearance, board_size));
  };
  for (const Appearance& appearance : appearances) check(appearance, board_sizes[0]);
  for (const Size board_size : std::span(board_sizes).subspan(1)) check(appearances[0], board_size);
  check(appearances.back(), board_sizes[2]);
}

TEST_CASE("a diagram of the rules shows the board before a move and after it") {
  const auto block = app::diagram(Game::slide5, "...../...../oxxoo/...../..... x", "3");
  test::check_golden("games/slide5/screens/diagram",
                     drawn(appearances[0], {74, 16}, [&](const view::Brush& brush) {
                       painter().draw_diagram(brush, block, brush.canvas.area());
                     }));
}

TEST_CASE("the numbers on the board can be read, whatever the players' colours") {
  Record record = game_at(middle_game);
  for (const Appearance& appearance : std::span(appearances).first(4)) {
    for (int color = 0; color < seat_color_count; ++color) {
      record.seats[0].color = static_cast<SeatColor>(color);
      record.seats[1].color = static_cast<SeatColor>((color + 1) % seat_color_count);
      test::check_legible(board_of(busy_scene(record), appearance, board_sizes[0]));
    }
  }
}

TEST_CASE("the board grows with the window, and has a number for every slot") {
  int smaller = 0;
  for (const Size board_size : board_sizes) {
    const int unit = layout_in({0, 0, board_size.columns, board_size.rows}, true).unit;
    CHECK(chip_diameter(unit) > smaller);
    CHECK(2 * lane_length * unit > 2 * board_size.rows * 5 / 6);
    smaller = chip_diameter(unit);
  }
  const Record record = game_at("start");
  for (const Appearance& appearance : appearances) {
    const std::string text = test::text_of(board_of(scene_of(record), appearance, board_sizes[0]));
    for (int slot = 1; slot <= slot_count; ++slot) {
      const bool is_ascii = appearance.glyphs == view::Glyphs::ascii;
      const std::string label = is_left(slot) ? fmt::to_string(slot) + (is_ascii ? "\\" : "◢")
                                              : (is_ascii ? "/" : "◣") + fmt::to_string(slot);
      CHECK(text.find(label) != std::string::npos);
    }
  }
}

TEST_CASE("neighbouring chips never touch, at any size") {
  for (int unit = 3; unit <= 24; ++unit) CHECK(std::sqrt(2) * unit - chip_diameter(unit) > 1);
}

TEST_CASE("nothing is drawn outside the board's rectangle, at rest or in motion") {
  const Record record = game_at(fmt::format("{} 6", middle_game));
  const Rect inner{3, 2, 0, 0};
  for (const Appearance& appearance : {appearances.front(), appearances.back()}) {
    for (int rows = 22; rows < 66; rows += 3) {
      for (const double progress : {0.2, 0.6, 0.9, 1.0}) {
        Scene scene = busy_scene(record);
        scene.progress = progress;
        scene.cursor = rows % 2 == 0 ? 1 : slot_count;
        scene.advice.marked = Move{1 + rows % slot_count};
        const Rect rect{inner.x, inner.y, 2 * rows + 2, rows};
        const Size size{rect.right() + inner.x, rect.bottom() + inner.y};
        const view::Canvas canvas = drawn(appearance, size, [&](const view::Brush& brush) {
          painter().draw_board(brush, scene, rect);
        });
        int drawn_outside = 0;
        for (int index = 0; index < size.columns * size.rows; ++index) {
          const int x = index % size.columns;
          const int y = index / size.columns;
          if (!rect.contains(x, y) && canvas.at(x, y) != canvas.at(0, 0)) ++drawn_outside;
        }
        CHECK(drawn_outside == 0);
      }
    }
  }
}

TEST_CASE("with no colour at all, every mark on the board still shows") {
  const Record record = game_at(middle_game);
  const Record set_up = game_at(to_string(record.history.current()));
  const auto shapes = [](const Scene& scene, Size board_size) {
    return test::text_of(board_of(scene, appearances.back(), board_size));
  };
  for (const Size board_size : board_sizes) {
    const std::string bare = shapes(scene_of(set_up), board_size);
    std::array<Scene, 5> marked{};
    marked.fill(scene_of(set_up));
    marked[0] = scene_of(record);
    marked[1].cursor = 4;
    marked[2].advice.marked = Move{4};
    marked[3].advice.reasons = {Claim{.cells = lane(6)}};
    marked[4].advice.reasons = {Claim{.reply = 4}};
    for (const Scene& scene : marked) CHECK(shapes(scene, board_size) != bare);
  }
}

TEST_CASE("players of the same colour would still be told apart by their chips") {
  Record disc = game_at("...../...../x..../...../..... x");
  Record ring = game_at("...../...../o..../...../..... x");
  for (Record* const record : {&disc, &ring}) record->seats[1].color = record->seats[0].color;
  for (const Appearance& appearance : appearances) {
    const auto top_half = [&](const Record& record) {
      view::Canvas half({46, 11});
      half.copy(board_of(scene_of(record), appearance, board_sizes[0]), half.area(), 0, 0);
      return half;
    };
    CHECK(test::with_styles(top_half(disc)) != test::with_styles(top_half(ring)));
  }
}

TEST_CASE("a chip that drops out rolls to its owner's tray, and counts once it is there") {
  const Record record = game_at("...../...../oxxoo/...../..... x then 3");
  Scene scene = scene_of(record);
  scene.progress = 0.8;
  const BoardModel mid_roll = model_of(scene);
  REQUIRE(mid_roll.rolling.has_value());
  CHECK(mid_roll.rolling->side == Side::o);
  CHECK(mid_roll.hands == std::array{13, 13});
  scene.progress = 1;
  CHECK(model_of(scene).hands == std::array{13, 14});

  const BoardPoint destination{40, 40};
  const BoardPoint arrived = small_layout().rolling_point(*mid_roll.rolling, destination, 1);
  CHECK(arrived.x == destination.x);
  CHECK(arrived.y == destination.y);
}

TEST_CASE("the preview shows the chip that will really go in, and where the push ends") {
  const Record penalty = game_at(empty_handed);
  Scene scene = scene_of(penalty);
  scene.cursor = 3;
  CHECK(model_of(scene).waiting->side == Side::o);

  const Record gap = game_at("...../...../o.oo./..ox./..xo. x");
  scene.record = &gap;
  scene.shown = 0;
  const BoardModel model = model_of(scene);
  CHECK(model.lit == lane(3));
  CHECK(model.ghost->side == Side::o);
  CHECK(model.ghost->depth == 1);
}

TEST_CASE("only the first rivals' fours come with a warning") {
  for (const bool is_first : {true, false}) {
    const ScreenDriver driver(test::record_of(Game::slide5, "start then 3 1 3 1 5 1 5 1",
                                              is_first ? "Ada,cpu:mouse" : "Ada,cpu:fox"));
    CHECK(shown_model(driver).coach_cells == (is_first ? lane(1) : 0));
    CHECK((test::text_of(driver.canvas()).find("Look out!") != std::string::npos) == is_first);
  }
}

TEST_CASE("a four is lit against the first rivals only, and a winning move shows its five") {
  for (const bool is_first : {true, false}) {
    ScreenDriver driver(test::record_of(Game::slide5, "start then 3 1 3 1 3 9 3 9",
                                        is_first ? "Ada,cpu:mouse" : "Ada,cpu:fox"));
    driver.press(U'5');
    CHECK(shown_model(driver).own_fours == (is_first ? lane(3) : 0));
    CHECK(shown_model(driver).coach_cells == 0);
    CHECK(shown_model(driver).won == 0);
    driver.press(U'3');
    CHECK(shown_model(driver).won == lane(3));
  }
}

TEST_CASE("at rest, about twenty words stand beside the board") {
  const ScreenDriver driver(test::record_of(Game::slide5, middle_game, "Ada,cpu:fox"));
  view::Canvas panel({34, 22});
  panel.copy(driver.canvas(), {46, 1, 34, 22}, 0, 0);
  const std::string text = test::text_of(panel);
  const auto is_word = [](std::string_view word) {
    return std::isalnum(static_cast<unsigned char>(word[0])) != 0;
  };
  INFO(text);
  CHECK(std::ranges::count_if(words(text), is_word) <= 21);
}

TEST_CASE("a rival praises nothing that deserves none") {
  const auto said = [](std::string_view game) {
    const auto speech =
        app::speech_in(test::record_of(Game::slide5, game, "Ada,cpu:fox"), narrator());
    return speech && speech->is_fresh ? speech->text.english() : "";
  };
  CHECK(said("start then 1 1 1 1 1 5 1") == "");
  CHECK(said("start then 3 1 3 1 3 9 3") == "Uh-oh! You nearly have five.");
  CHECK(said(fmt::format("{} then 9", in_danger)) == "Oh, you stopped my five!");
}

TEST_CASE("only the winner's five is lit") {
  const Record both = game_at("start then 7 7 10 10 9 6 5 6 4 9");
  const State& end = state_of(both.history.current());
  CHECK(model_of(scene_of(both)).won == fives_in(end.chips(Side::o)));
  CHECK(fives_in(end.chips(Side::x)) != 0);
}

}  // namespace
}  // namespace slidestop::slide5::ui
