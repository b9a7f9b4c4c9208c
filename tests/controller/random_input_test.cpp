#include <set>
#include <typeindex>

#include "app/boards/editor.hpp"
#include "app/boards/replay.hpp"
#include "base/unicode.hpp"
#include "support/screen_driver.hpp"

namespace slidestop::test {
namespace {

namespace key = controller::key;

template <typename Items>
auto any_of(const Items& items, Random& random) {
  return items[random.below(static_cast<int>(items.size()))];
}

controller::Input random_input(const ScreenDriver& driver, Random& random) {
  const int kind = random.below(20);
  if (kind == 0) return {.kind = controller::Input::Kind::paste, .text = "a\x1b[2J{0}\xff 漢"};
  if (kind == 1) return controller::pick(random.below(30) - 3, random.below(3) - 1);
  if (kind == 2) return controller::press(any_of(std::u32string(U"é漢\u0301{%,0z"), random));
  if (kind < 6) return controller::press(key::enter);
  if (kind < 9) return controller::press(key::down);
  if (kind < 11) {
    const Size size = driver.screen.size();
    const auto hotspot =
        driver.canvas().hotspot_at(random.below(size.columns), random.below(size.rows));
    if (hotspot) return *hotspot;
  }
  return controller::press(any_of(any_of(driver.screen.bindings(), random).keys, random));
}

/// The frame must fill the window, and contain no control characters.
void check_frame(const ScreenDriver& driver, Size window) {
  const view::InteractiveCanvas canvas = driver.canvas();
  REQUIRE(canvas.size() == window);
  for (int y = 0; y < window.rows; ++y) {
    const std::string row = canvas.text_of_row(y);
    REQUIRE(display_width(row) == window.columns);
    REQUIRE(printable(row) == row);
  }
}

/// Starts some of the runs on screens that random keys would seldom find.
void go_deep(ScreenDriver& driver, std::uint64_t seed) {
  if (seed == 3 || seed == 4) driver.press(seed == 3 ? U"ae" : U"aep");
  if (seed != 8) return;
  driver.press(key::escape);
  driver.choose("Replay this game");
}

TEST_CASE("no input breaks a screen or a saved game") {
  constexpr std::array<Size, 6> windows{
      {{80, 24}, {80, 24}, {81, 37}, {133, 25}, {120, 36}, {23, 7}}};
  std::set<std::type_index> kinds_seen;
  for (std::uint64_t seed = 1; seed <= 8; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const Game game = all_games.at(seed % all_games.size());
    const bool begins_on_board = seed > 4;
    ScreenDriver driver({.game = game,
                         .opened = begins_on_board
                                       ? std::optional(record_of(game, "start", "Ada,cpu:mouse"))
                                       : std::nullopt});
    go_deep(driver, seed);
    Size window;
    for (int step = 0; step < 300; ++step) {
      CAPTURE(step);
      if (random.below(25) == 0 || !controller::is_big_enough(window)) {
        window = any_of(windows, random);
        driver.screen.resize(window);
      }
      // Hold the jobs most of the time, which keeps the test quick and makes engine replies late.
      driver.services.holds_jobs = game == Game::slide5 || random.below(4) != 0;
      driver.advance_clock(random.below(900));
      driver.send(random_input(driver, random));
      const app::Layer& top = driver.app.layers().top();
      kinds_seen.insert(typeid(top));
      if (step % 5 == 0) check_frame(driver, window);
    }
    for (const Record& saved : driver.services.games) {
      CHECK(*parse_history(saved.history.game(), to_string(saved.history)) == saved.history);
    }
  }
  for (const std::type_index kind : std::array<std::type_index, 5>{
           typeid(app::MenuLayer), typeid(app::PageLayer), typeid(app::TextEntry),
           typeid(app::ReplayLayer), typeid(app::EditorLayer)}) {
    CHECK(kinds_seen.contains(kind));
  }
}

}  // namespace
}  // namespace slidestop::test
