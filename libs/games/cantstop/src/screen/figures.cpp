#include "figures.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "layout.hpp"

namespace slidestop::assets {
std::string_view cantstop_sprites();
}

namespace slidestop::cantstop::ui {
namespace {

constexpr std::array figure_names{"climber", "victor", "tower", "arrow", "flag", "pennant"};

/// Spaces at the ends of a row are transparent; spaces inside it are not.
void draw_ascii_art(view::Canvas& canvas, const view::Sprite& sprite, view::Style style, int x,
                    int y) {
  std::size_t width = 0;
  for (const std::string_view row : sprite.ascii_art()) width = std::max(width, row.size());
  for (const std::string_view row : sprite.ascii_art()) {
    const int indent = static_cast<int>(row.find_first_not_of(' '));
    canvas.write(x - static_cast<int>(width / 2) + indent, y++, trim(row), style);
  }
}

}  // namespace

const view::Sprite& sprite_of(Figure figure, int size) {
  // Each sprite is parsed once, on first use.
  static std::array<std::optional<view::Sprite>, figure_names.size() * largest_figure> sprites;
  const auto kind = static_cast<std::size_t>(figure);
  std::optional<view::Sprite>& sprite = sprites.at(kind * largest_figure + size - 1);
  if (!sprite) sprite = named_sprite(figure_names.at(kind) + (fmt::format("-{}", size)));
  return *sprite;
}

view::Sprite named_sprite(std::string_view name) {
  return view::find_sprite(assets::cantstop_sprites(), name);
}

FigureStyle tower_style(const view::Palette& palette) {
  return {palette.art.at_risk, palette.at_risk, palette.at_risk, U'▲'};
}

void draw_figure(const view::Brush& brush, Figure figure, int size, const FigureStyle& style, int x,
                 int y) {
  const view::Sprite& sprite = sprite_of(figure, size);
  if (sprite.ascii_art().empty())
    return brush.canvas.put(x, y + size / 2, style.character, style.cell);
  if (!brush.has_pixels()) return draw_ascii_art(brush.canvas, sprite, style.ascii_art, x, y);
  const view::Picture picture = sprite.picture(style.ramp);
  picture.paint(brush.canvas, x - picture.width() / 2, y);
  // A tower this small is not recognisable without its glyph.
  if (size == 2 && figure == Figure::tower) brush.canvas.put(x, y + 1, style.character, style.cell);
}

}  // namespace slidestop::cantstop::ui
