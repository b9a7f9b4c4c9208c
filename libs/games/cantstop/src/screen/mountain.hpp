#pragma once

#include "board_model.hpp"
#include "layout.hpp"
#include "scenery.hpp"
#include "view/brush.hpp"

namespace slidestop::cantstop::ui {

/// For each seat, what is written on its climbers.
std::vector<std::string> marks_on(const view::Brush& brush, const Layout& layout,
                                  std::span<const Seat> seats);

/// For words on the grass.
view::Style ground_style(const view::Brush& brush);

/// The landscape, with stars at night. Without pictures, only its outline.
void draw_backdrop(const view::Brush& brush, Rect area, const Peak& peak);

/// With fireworks for the mover, if `cheer` is above 0.
void draw_mountain(const view::Brush& brush, const Layout& layout, const BoardModel& model,
                   double cheer = 0);

/// What is written in the sky during a turn: the towers that are left, and the steps at risk.
void draw_stakes(const view::Brush& brush, const Layout& layout, const Board& board);

void draw_bust_sign(const view::Brush& brush, const Layout& layout);

}  // namespace slidestop::cantstop::ui
