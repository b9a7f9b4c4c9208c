#pragma once

#include "scene.hpp"

namespace slidestop::view {

void draw_slide5_table(const Painter& painter, Scene scene, const controller::Table& table);
SpareRoom draw_slide5_replay(const Painter& painter, const Scene& scene,
                             const controller::Replay& replay);

}  // namespace slidestop::view
