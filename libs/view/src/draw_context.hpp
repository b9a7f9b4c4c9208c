#pragma once

#include <vector>

#include "controller/controller.hpp"
#include "view/painter.hpp"

namespace slidestop::view {

/// The state to draw, and the brush to draw it with.
struct DrawContext {
  const Brush& brush;
  const controller::Controller& controller;

  const app::App& app() const { return controller.app(); }
  const Painter& painter_of(Game game) const { return app().module_of(game).painter; }
  const Painter& painter() const { return painter_of(app().game()); }

  /// The area between the title bar and the key bar.
  Rect body() const { return {0, 1, controller.size().columns, controller.size().rows - 2}; }

  /// Whether there are rows to spare for gaps and for taller buttons.
  bool is_spacious() const { return body().height >= 32; }
};

/// The body, split into a picture and a column of text on its right.
struct BodySplit {
  Rect picture;
  Rect column;  ///< Includes the margins.
};

/// The column starts below any notice of a saving problem.
BodySplit split_body(const DrawContext& context);

/// Like `split_body`, with the picture as wide as the game's board asks for.
BodySplit split_body_for_board(const DrawContext& context);

}  // namespace slidestop::view
