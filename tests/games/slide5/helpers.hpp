#pragma once

#include "menus/menus.hpp"
#include "screen/layout.hpp"
#include "support/screen_driver.hpp"
#include "tutor/moves.hpp"

// Positions and helpers that the Slide-5 tests share.

namespace slidestop::slide5::ui {

namespace key = controller::key;
using test::ScreenDriver;

inline constexpr std::string_view middle_game = "start then 1 3 4 7 2 3 5 8 8 4 10 2 6 9";

/// The second player will make five with slot 9, unless the first plays there now.
inline constexpr std::string_view in_danger = "...../...o./...o./x..o./xx.ox x";

inline constexpr std::string_view empty_handed =
    "start then 10 1 3 6 9 3 4 7 10 2 6 2 7 1 6 10 4 1 2 4 2 6 2 10 1 1 6 8 4 9 5 4";

/// The board's size in windows of 80x24, 120x36, 160x48 and 240x67.
inline constexpr std::array<Size, 4> board_sizes{{{46, 22}, {78, 34}, {110, 46}, {170, 65}}};

inline Record game_at(std::string_view position) { return test::record_of(Game::slide5, position); }
inline State state_at(std::string_view position) {
  return state_of(game_at(position).history.current());
}

inline State after(const State& state, int slot) { return *apply(state, Move{slot}); }
inline Cells lane(int slot) { return cells_of(lane_of(slot)); }

inline BoardModel shown_model(const ScreenDriver& driver) {
  return model_of(driver.screen.scene());
}

/// Types the slot's number and Enter, and waits for animations to finish.
inline void play_slot(ScreenDriver& driver, int slot) {
  driver.press(std::u32string{static_cast<char32_t>(U'0' + slot % slot_count), key::enter});
  driver.run_until_idle();
}

/// The board's layout in an 80x24 window.
inline Layout small_layout() { return layout_in({0, 1, 46, 22}, true); }

inline void click(ScreenDriver& driver, BoardPoint point) {
  const Layout layout = small_layout();
  const auto input = driver.canvas().hotspot_at(layout.column_of(point), layout.row_of(point));
  REQUIRE(input.has_value());
  driver.act(*input);
}

}  // namespace slidestop::slide5::ui
