#pragma once

#include <memory>
#include <string>

#include "controller/controller.hpp"
#include "support/fake_services.hpp"
#include "view/display.hpp"
#include "view/interactive_canvas.hpp"
#include "window.hpp"

namespace slidestop::e2e {

bool looks_the_same(const view::Canvas& canvas, const Screen& screen);

/// The full screen in this process, key for key beside a real program in a new home. It knows what
/// that program must come to show, cell for cell, so a test depends on no wording and no layout.
class Mirror {
 public:
  /// A game needs `--seed` and `--no-animation` in the command to be foreseen.
  explicit Mirror(const Command& command, view::Display display = {});

  const app::App& app() const { return app_; }
  controller::Scene scene() const { return controller_->scene(); }
  const Record& record() const { return *scene().record; }
  bool is_over() const { return record().is_finished(); }

  /// The bytes come at one moment. Then time passes until all is at rest.
  void type(std::string_view bytes);
  void resize(Size size);

  /// The keys of a person's next step in a plausible game.
  std::string next_keys();

  /// Types those, and any that skip through a computer's turn after them, and returns them all.
  std::string take_step();

  /// A cell where a click means that.
  Point place_of(const controller::Input& input) const;

  /// The click on the open menu's row with that label.
  controller::Input row(std::string_view label) const;

  view::InteractiveCanvas canvas() const;
  bool comes_up_in(Window& window) const;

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

/// A window and its mirror. Each call goes to both, and says whether they come to look the same.
class MirroredWindow : public Window {
 public:
  explicit MirroredWindow(const Command& command) : Window(command), mirror(command) {}

  bool matches_mirror() { return mirror.comes_up_in(*this); }
  bool press(std::string_view bytes);
  bool take_step();
  bool click(const controller::Input& input);
  bool choose(std::string_view label) { return click(mirror.row(label)); }
  bool change_size(Size size);

  Mirror mirror;
};

}  // namespace slidestop::e2e
