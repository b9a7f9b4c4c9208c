#pragma once

#include "i18n/text_layout.hpp"
#include "parts.hpp"
#include "positions.hpp"
#include "support/golden.hpp"
#include "support/screen_driver.hpp"

namespace slidestop::cantstop::ui {

namespace key = controller::key;
using Keys = std::u32string;

/// Drives Can't Stop in the full-screen front end.
class CantStopDriver : public test::ScreenDriver {
 public:
  using ScreenDriver::ScreenDriver;

  /// Starts a game for Ada and Ben, who type their own dice.
  explicit CantStopDriver(const std::string& game) : ScreenDriver(with_own_dice(game)) {}

  std::string position() const { return to_string(record().history.current()); }
  std::string last_action() const { return to_string(record().history.actions().back()); }
  std::string text() const { return test::text_of(canvas()); }

  /// Whether the whole phrase is on the screen, however it is wrapped.
  bool shows(const Phrase& words) const {
    const std::string wanted = words.english();
    const std::string all = text();
    const auto is_shown = [&](const std::string& line) {
      return all.find(line) != std::string::npos;
    };
    for (int columns = 20; columns <= 80 && !wanted.empty(); ++columns) {
      if (std::ranges::all_of(i18n::wrap(wanted, columns), is_shown)) return true;
    }
    return false;
  }

  /// Clicks the first cell of the phrase.
  void click(const Phrase& words) {
    run_until_idle();
    const view::InteractiveCanvas drawn = canvas();
    for (int y = 0; y < drawn.size().rows; ++y) {
      const std::string row = drawn.text_of_row(y);
      const std::size_t found = row.find(words.english());
      if (found == std::string::npos) continue;
      return act(drawn.hotspot_at(display_width(row.substr(0, found)), y).value());
    }
    FAIL("There is nothing to click on.\n", text());
  }

  /// Chooses the action with the arrows and Enter. A roll gets its dice from the lesson or the
  /// game.
  void play(const slidestop::Action& action) {
    run_until_idle();
    const int wanted = controls().cursor_of(record().history.current(), action);
    for (int steps = 0; steps < 6 && screen.scene().cursor != wanted; ++steps) press(key::down);
    press(key::enter);
    run_until_idle();
  }

 private:
  static Record with_own_dice(const std::string& game) {
    Record typed = record_of(game);
    typed.typed_dice = true;
    return typed;
  }
};

}  // namespace slidestop::cantstop::ui
