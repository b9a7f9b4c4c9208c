#pragma once

#include "support/app_driver.hpp"
#include "view/draw.hpp"

namespace slidestop::test {

/// Drives the full-screen front end with no terminal, on a clock that the test advances.
class ScreenDriver : public AppDriver {
 public:
  using Milliseconds = controller::Milliseconds;

  explicit ScreenDriver(const app::Launch& launch, Size size = {},
                        const std::vector<Record>& saved = {})
      : AppDriver(launch, saved), screen(app, [this](const app::PageLayer& page) {
          return view::measure_page(page, screen, display);
        }) {
    screen.resize(size);
    update();
  }

  /// Starts with that game on the board.
  explicit ScreenDriver(const Record& game, Size size = {})
      : ScreenDriver({.game = game.history.game(), .opened = game}, size) {}

  /// Runs the pending jobs and disk tasks without advancing the clock.
  void update() {
    do {
      services.serve(app);
      screen.update(now);
    } while (app.is_waiting_for_disk() || (services.jobs_waiting() > 0 && !services.holds_jobs));
  }

  void advance_clock(Milliseconds time) {
    const Milliseconds until = now + time;
    update();
    for (auto due = screen.next_wake(); due && *due <= until; due = screen.next_wake()) {
      now = std::max(now, *due);
      update();
    }
    now = until;
    update();
  }

  /// Advances the clock until no wake-up is scheduled.
  void run_until_idle() {
    update();
    while (const auto due = screen.next_wake()) advance_clock(*due - now);
  }

  /// Sends the input without advancing the clock.
  void send(const controller::Input& input) {
    screen.handle(input, now);
    update();
  }

  /// Sends the input as a careful player would: once the screen is idle, and after a pause.
  void act(const controller::Input& input) {
    run_until_idle();
    advance_clock(1000);
    send(input);
  }

  /// The last key's animation is left to run.
  void press(std::u32string_view keys) {
    for (const char32_t key : keys) act(controller::press(key));
  }
  void press(controller::Key key) { act(controller::press(key)); }

  view::InteractiveCanvas canvas() const { return view::draw(screen, display); }

  Milliseconds now = 0;
  view::Display display;
  controller::Controller screen;
};

}  // namespace slidestop::test
