#pragma once

#include <memory>
#include <string>

#include "controller/controller.hpp"
#include "support/fake_outside.hpp"
#include "view/canvas.hpp"
#include "view/display.hpp"
#include "window.hpp"

namespace slidestop::e2e {

bool looks_the_same(const view::Canvas& canvas, const Screen& screen);

/// A game played in this process, key for key beside a real program that has no animation. It
/// knows what that program must come to show, cell for cell, so a test does not depend on wording.
class Mirror {
 public:
  /// As `--players` and `--seed` start it.
  Mirror(Game game, std::string_view players, std::uint64_t seed, Size size = {},
         view::Display display = {});

  controller::Scene scene() const { return controller_->scene(); }
  const Record& record() const { return *scene().record; }
  bool is_over() const { return record().is_finished(); }

  /// Letters, digits, "\r" and `idle_key`. Then time passes until all is at rest.
  void type(std::string_view keys);
  void resize(Size size);

  /// Types the keys of a person's next step in a plausible game, and returns them. They skip
  /// through any computer's turn that follows.
  std::string take_step();

  view::Canvas canvas() const;
  bool comes_up_in(Window& window) const;

 private:
  void press(std::string_view keys);
  void come_to_rest();
  std::string choose_keys();

  test::FakeOutside outside_;
  menus::App app_;
  std::unique_ptr<controller::Controller> controller_;
  view::Display display_;
  controller::Milliseconds now_ = 0;
  Random random_;
};

}  // namespace slidestop::e2e
