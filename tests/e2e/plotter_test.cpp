#include "plotter.hpp"

#include <doctest/doctest.h>

#include <clocale>

#include "description.hpp"
#include "harness/mirror.hpp"
#include "known_name.hpp"
#include "support/tour.hpp"

namespace slidestop::e2e {
namespace {

/// A few colours, so that neighbours often share one.
view::Ink any_ink(Random& random) {
  const int colors = terminal::usable_colors();
  const std::array<view::Ink, 6> inks{view::default_ink, 1, 7, 16, 130, 255};
  return inks.at(random.below(colors == 0 ? 1 : colors < 256 ? 3 : 6));
}

void scribble(view::Canvas& canvas, Random& random) {
  const auto below = [&](int limit) { return static_cast<int>(random.below(limit)); };
  const view::Style style{any_ink(random), any_ink(random), below(4) == 0, below(6) == 0};
  const view::Rect rect{below(canvas.size().columns), below(canvas.size().rows), 1 + below(30),
                        1 + below(3)};
  switch (below(4)) {
    case 0: canvas.fill(rect, style); break;
    case 1: canvas.fill({rect.x, rect.y, 1 + below(4), 2}, style, U"▄▐▟─"[below(4)]); break;
    case 2: canvas.put_halves(rect.x, rect.y, style.ink, style.paper); break;
    default: canvas.write(rect.x, rect.y, "a 花é", {style.ink, view::default_ink, style.bold});
  }
}

TEST_CASE("whatever is drawn over whatever, each kind of terminal comes to show the canvas") {
  REQUIRE(std::setlocale(LC_CTYPE, "C.UTF-8") != nullptr);
  for (const char* const name : {"xterm-256color", "tmux-256color", "screen-256color",
                                 "screen-256color-bce", "xterm", "linux", "vt100"}) {
    CAPTURE(name);
    const terminal::Description description(name);
    REQUIRE(description.is_known());
    terminal::Plotter plotter;
    view::Canvas canvas({40, 6});
    Screen screen(canvas.size());
    Random random(1);
    for (int frame = 0; frame < 400; ++frame) {
      CAPTURE(frame);
      for (int stroke = 0; stroke <= frame % 12; ++stroke) scribble(canvas, random);
      if (frame % 50 == 49) {
        screen.feed("\x1b[41mmessage from another program\r\n");
        plotter.forget();
      }
      screen.feed(plotter.plot(canvas));
      REQUIRE(looks_the_same(canvas, screen));
      REQUIRE(plotter.plot(canvas).empty());
    }
  }
}

TEST_CASE("the last cell is left alone where writing it would scroll the screen") {
  const terminal::Description description("ansi");
  REQUIRE(description.is_known());
  view::Canvas canvas({2, 1});
  canvas.write(0, 0, "AZ", terminal::no_style);
  CHECK(terminal::Plotter().plot(canvas).ends_with('A'));
}

TEST_CASE("a picture in two colours needs each of them only once") {
  const terminal::Description description("xterm-256color");
  REQUIRE(description.is_known());
  view::Canvas canvas({8, 1});
  for (int x = 0; x < 8; ++x) canvas.put_halves(x, 0, x % 2 == 0 ? 130 : 220, x < 4 ? 220 : 130);
  const std::string bytes = terminal::Plotter().plot(canvas);
  for (const char* const color : {";130", ";220"}) {
    CHECK(bytes.find(color) != std::string::npos);
    CHECK(bytes.find(color) == bytes.rfind(color));
  }
}

/// Plays a whole game at 80x24, and returns the bytes of every frame, those of animations too.
std::vector<std::size_t> frames_of_game(Game game, std::string_view players) {
  test::ScreenDriver driver(test::record_of(game, "start", players));
  terminal::Plotter plotter;
  plotter.plot(driver.canvas());
  std::vector<std::size_t> frames;
  const auto send = [&](controller::Key key) {
    driver.act(controller::press(key));
    while (true) {
      frames.push_back(terminal::begin_frame.size() + plotter.plot(driver.canvas()).size() +
                       terminal::end_frame.size());
      const auto due = driver.screen.next_wake();
      if (!due) return;
      driver.pass(*due - driver.now);
    }
  };
  Random random(1);
  while (!driver.record().is_finished()) {
    const controller::Scene scene = driver.screen.scene();
    const auto* const state = std::get_if<cantstop::State>(&scene.position());
    if (state == nullptr) send(U'0' + random.below(slide5::slot_count));
    const bool stops = state != nullptr && !scene.lingers && !state->dice() &&
                       state->board().steps_at_stake() >= 7;
    send(stops ? U's' : controller::key::enter);
  }
  return frames;
}

TEST_CASE("no frame of a game at 80x24 takes more than 5,000 bytes") {
  REQUIRE(std::setlocale(LC_CTYPE, "C.UTF-8") != nullptr);
  const terminal::Description description("xterm-256color");
  REQUIRE(description.is_known());
  CHECK(std::ranges::max(frames_of_game(Game::slide5, "Ada,cpu:mouse")) <= 5000);
  CHECK(std::ranges::max(frames_of_game(Game::cantstop, "Ada,cpu:mouse")) <= 5000);
}

TEST_CASE("no whole screen at 80x24 takes more than 6,500 bytes") {
  REQUIRE(std::setlocale(LC_CTYPE, "C.UTF-8") != nullptr);
  const terminal::Description description("xterm-256color");
  REQUIRE(description.is_known());
  test::Tour([](const std::string& name, test::ScreenDriver& driver) {
    CAPTURE(name);
    CHECK(terminal::Plotter().plot(driver.canvas()).size() <= 6500);
  }).take();
}

}  // namespace
}  // namespace slidestop::e2e
