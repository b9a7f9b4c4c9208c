#pragma once

#include <memory>
#include <string>

#include "controller/model.hpp"
#include "engine/engine.hpp"
#include "rules/random.hpp"
#include "window.hpp"

namespace slidestop::e2e {

/// A game played in this process, key for key beside a real program that has no animation. It
/// knows what that program must come to show, cell for cell, so a test can tell when a frame is
/// whole without depending on its wording.
class Mirror {
 public:
  /// As `--players` and `--seed` start it.
  Mirror(Game game, std::string_view players, std::uint64_t seed, Size size = {});

  const controller::Table& table() const;
  const Record& record() const { return table().record; }

  /// Letters, digits and "\r".
  void type(std::string_view keys);
  void resize(Size size);

  /// Types the keys of a person's next step in a plausible game, and returns them. They skip
  /// through any computer's turn that follows, so that the screen comes to rest.
  std::string take_step();

  bool is_on(const Screen& screen) const;
  bool comes_up_in(Window& window) const;

 private:
  void update(const controller::Event& event);
  std::string choose_keys();

  controller::Model model_;
  std::shared_ptr<Engine> engine_;
  Random random_;
};

}  // namespace slidestop::e2e
