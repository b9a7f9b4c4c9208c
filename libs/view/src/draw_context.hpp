#pragma once

#include <vector>

#include "controller/controller.hpp"
#include "view/painter.hpp"

namespace slidestop::view {

/// What is being drawn, and what with.
struct DrawContext {
  const Brush& brush;
  const controller::Controller& controller;

  const app::App& app() const { return controller.app(); }
  const Painter& painter_of(Game game) const { return app().module_of(game).painter; }
  const Painter& painter() const { return painter_of(app().game()); }

  /// Between the title bar and the key bar.
  Rect body() const { return {0, 1, controller.size().columns, controller.size().rows - 2}; }

  /// Whether there are rows to spare for gaps and for taller buttons.
  bool is_spacious() const { return body().height >= 32; }
};

/// The body, shared between a picture and the one column to read.
struct BodySplit {
  Rect picture;
  Rect column;  ///< With its margins.
};

/// The column never lies under the words of a saving problem.
BodySplit split_body(const DrawContext& context);

/// The same, with the picture as wide as the game's board wants to be.
BodySplit split_body_for_board(const DrawContext& context);

}  // namespace slidestop::view
