#pragma once

#include "scene.hpp"

namespace slidestop::view {

/// Whose turn it is, and under that their choices: the pairings, or roll, stop and resign.
void draw_choices(const Painter& painter, const Scene& scene, const controller::Table& table,
                  Rect rect);

/// Who went bust, and why each pairing failed.
void draw_bust(const Painter& painter, const Scene& scene, Rect rect);

}  // namespace slidestop::view
