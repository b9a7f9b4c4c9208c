#pragma once

#include "cantstop/layout.hpp"
#include "scene.hpp"

namespace slidestop::view {

void draw_columns(const Painter& painter, const Scene& scene, const CantStopLayout& layout);

/// Each player's name and columns won, one to a row.
void draw_players(const Painter& painter, const Scene& scene, Flow& flow);

}  // namespace slidestop::view
