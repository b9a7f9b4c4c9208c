#pragma once

#include <memory>
#include <string>

#include "controller/controller.hpp"
#include "support/fake_services.hpp"
#include "view/display.hpp"
#include "view/interactive_canvas.hpp"
#include "window.hpp"

namespace slidestop::e2e {

bool looks_the_same(const view::Canvas& canvas, const TerminalEmulator& screen);

/// An in-process copy of the full-screen front end, given the same keys as a real program in a new
/// home folder. It predicts every cell of that program's screen, so tests need not depend on
/// wording or layout.
class Mirror {
 public:
  /// To predict a game, the command must have `--seed` and `--no-animation`.
  explicit Mirror(const CommandLine& command, view::Display display = {});

  const app::App& app() const { return app_; }
  controller::Scene scene() const { return controller_->scene(); }
  const Record& record() const { return *scene().record; }
  bool is_over() const { return record().is_finished(); }

  /// Sends all the bytes at one instant, and then advances the clock until idle.
  void type(std::string_view bytes);
  void resize(Size size);

  /// The keys of a person's next step in a plausible game.
  std::string next_keys();

  /// Types `next_keys`, plus the keys that skip any computer's turn after them. Returns all the
  /// keys.
  std::string take_step();

  /// A cell on which a click produces that input.
  Point place_of(const controller::Input& input) const;

  /// The click on the open menu's row with that label.
  controller::Input row(std::string_view label) const;

  view::InteractiveCanvas canvas() const;
  bool appears_in(Window& window) const;

 private:
  void press(std::string_view bytes);
  void run_until_idle();

  test::FakeServices services_;
  app::App app_;
  std::unique_ptr<controller::Controller> controller_;
  view::Display display_;
  controller::Milliseconds now_ = 0;
  Random random_;
};

/// A window and its mirror. Each call goes to both, and returns true once their screens match.
class MirroredWindow : public Window {
 public:
  explicit MirroredWindow(const CommandLine& command) : Window(command), mirror(command) {}

  bool matches_mirror() { return mirror.appears_in(*this); }
  bool press(std::string_view bytes);
  bool take_step();
  bool click(const controller::Input& input);
  bool choose(std::string_view label) { return click(mirror.row(label)); }
  bool change_size(Size size);

  Mirror mirror;
};

}  // namespace slidestop::e2e
