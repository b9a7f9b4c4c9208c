#pragma once

#include <cstdint>

#include "view/brush.hpp"
#include "view/sprite.hpp"

namespace slidestop::cantstop::ui {

/// The sprites in assets/cantstop/sprites that come in several sizes.
enum class Figure : std::uint8_t { climber, victor, tower, arrow, flag, pennant };

/// `size` is from 1 to `largest_figure`. The sprite is empty if one character is drawn instead.
const view::Sprite& sprite_of(Figure figure, int size);

/// Any other sprite in assets/cantstop/sprites.
view::Sprite named_sprite(std::string_view name);

/// A figure's colours as pixel art, as ASCII art and as a single character.
struct FigureStyle {
  view::Ramp ramp;
  view::Style ascii_art;
  view::Style cell;
  char32_t character = U' ';
};

FigureStyle tower_style(const view::Palette& palette);

/// Draws the figure centred on column `x`, with its top in row `y`.
void draw_figure(const view::Brush& brush, Figure figure, int size, const FigureStyle& style, int x,
                 int y);

}  // namespace slidestop::cantstop::ui
