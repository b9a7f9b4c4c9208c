#pragma once

#include <cstdint>

#include "view/brush.hpp"
#include "view/sprite.hpp"

namespace slidestop::cantstop::ui {

/// The sprites of assets/cantstop/sprites that come in sizes.
enum class Figure : std::uint8_t { climber, victor, tower, arrow, flag, pennant };

/// For sizes from 1 to `largest_figure`. It is empty where a single character does instead.
const view::Sprite& sprite_of(Figure figure, int size);

/// Any other sprite of that folder.
view::Sprite named_sprite(std::string_view name);

/// How a piece is coloured as a picture, in letters, and as a single character.
struct FigureStyle {
  view::Ramp ramp;
  view::Style ascii_art;
  view::Style cell;
  char32_t character = U' ';
};

FigureStyle tower_style(const view::Palette& palette);

/// With its middle in column `x`, and its top in row `y`.
void draw_figure(const view::Brush& brush, Figure figure, int size, const FigureStyle& style, int x,
                 int y);

}  // namespace slidestop::cantstop::ui
