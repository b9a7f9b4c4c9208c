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

/// What lies around the letters shows through, but not what lies between them.
void draw_letters(view::Canvas& canvas, const view::Sprite& sprite, view::Style style, int x,
                  int y) {
  std::size_t width = 0;
  for (const std::string_view row : sprite.letters()) width = std::max(width, row.size());
  for (const std::string_view row : sprite.letters()) {
    const int indent = static_cast<int>(row.find_first_not_of(' '));
    canvas.write(x - static_cast<int>(width / 2) + indent, y++, trim(row), style);
  }
}

}  // namespace

const view::Sprite& sprite_of(Figure figure, int size) {
  // Each is read when it is first drawn, so that the first frame does not wait for them all.
  static std::array<std::optional<view::Sprite>, figure_names.size() * largest_figure> sprites;
  const auto kind = static_cast<std::size_t>(figure);
  std::optional<view::Sprite>& sprite = sprites.at(kind * largest_figure + size - 1);
  if (!sprite) sprite = named_sprite(figure_names.at(kind) + (fmt::format("-{}", size)));
  return *sprite;
}

view::Sprite named_sprite(std::string_view name) {
  return view::find_sprite(assets::cantstop_sprites(), name);
}

Looks tower_looks(const view::Palette& palette) {
  return {palette.art.fresh, palette.fresh, palette.fresh, U'▲'};
}

void draw_figure(const view::Brush& brush, Figure figure, int size, const Looks& looks, int x,
                 int y) {
  const view::Sprite& sprite = sprite_of(figure, size);
  if (sprite.letters().empty())
    return brush.canvas.put(x, y + size / 2, looks.character, looks.cell);
  if (!brush.has_pixels()) return draw_letters(brush.canvas, sprite, looks.letters, x, y);
  const view::Picture picture = sprite.picture(looks.ramp);
  picture.paint(brush.canvas, x - picture.width() / 2, y);
  // So few pixels need the character to say that they are a tower.
  if (size == 2 && figure == Figure::tower) brush.canvas.put(x, y + 1, looks.character, looks.cell);
}

}  // namespace slidestop::cantstop::ui
