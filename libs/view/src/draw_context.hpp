#pragma once

#include <vector>

#include "controller/controller.hpp"
#include "view/painter.hpp"

namespace slidestop::view {

/// What is being drawn, and what with.
struct Frame {
  const Brush& brush;
  const controller::Controller& controller;

  const app::App& app() const { return controller.app(); }
  const Painter& painter_of(Game game) const { return app().module_of(game).painter; }
  const Painter& painter() const { return painter_of(app().game()); }

  /// Between the title bar and the key bar.
  Rect body() const { return {0, 1, controller.size().columns, controller.size().rows - 2}; }

  /// Whether there are rows to spare for gaps and for taller buttons.
  bool is_roomy() const { return body().height >= 32; }
};

/// The body, shared between a picture and the one column to read.
struct Halves {
  Rect picture;
  Rect column;  ///< With its margins.
};

/// The column never lies under the words of a saving problem.
Halves halves_of(const Frame& frame);

/// The same, with the picture as wide as the game's board wants to be.
Halves board_halves_of(const Frame& frame);

}  // namespace slidestop::view
