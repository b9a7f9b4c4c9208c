#include "chips.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "coordinates.hpp"

namespace slidestop::slide5::ui {
namespace {

/// `from_middle` and `towards_light` are in pixels. Highlights go on the rim that faces the light,
/// and on the far wall of a ring's hole or of a large disc's dip.
view::Ink chip_ink(const view::Ramp& ramp, double radius, double inner, double from_middle,
                   double towards_light) {
  if (radius < 2) return ramp.body;
  const double facing = from_middle > 0 ? towards_light / from_middle : 0;
  const double bevel = std::max(1.0, radius / 5);
  if (from_middle > radius - bevel) {
    // More light and shade would break up a small chip's shape.
    const bool is_small = radius < 3;
    if (facing > (is_small ? 0.9 : 0.7)) return ramp.light;
    return facing < (is_small ? -0.8 : -0.5) ? ramp.shade : ramp.body;
  }
  if (radius > 5 && from_middle >= inner && from_middle < inner + 1) {
    if (facing > 0.2) return ramp.shade;
    if (facing < -0.5) return ramp.light;
  }
  return ramp.body;
}

}  // namespace

view::Picture chip_picture(Side side, int diameter, const view::Ramp& ramp) {
  const double radius = diameter / 2.0;
  // In a five-pixel chip, a smaller hole would look like a cross.
  const double inner = diameter == 5 ? 1.45 : radius / 2;
  const bool is_ring = side == Side::o;
  view::Picture chip(2 * diameter, diameter);
  for (int y = 0; y < chip.height(); ++y) {
    for (int x = 0; x < chip.width(); ++x) {
      const double across = (x + 0.5) / 2 - radius;
      const double down = y + 0.5 - radius;
      const double from_middle = std::sqrt(across * across + down * down);
      if (from_middle > radius || (is_ring && from_middle < inner)) continue;
      chip.set(x, y, chip_ink(ramp, radius, inner, from_middle, -(across + down) / std::sqrt(2)));
    }
  }
  return chip;
}

view::Picture chip_shape(Side side, int diameter, view::Ink ink) {
  return chip_picture(side, diameter, {ink, ink, ink});
}

void paint_smooth_chip(view::Picture& picture, Side side, BoardPoint centre, int diameter,
                       const view::Ramp& ramp, double opacity) {
  const double radius = diameter / 2.0;
  const double hole = side == Side::o ? radius * 0.45 : -1;
  const int reach = diameter / 2 + 1;
  for (int y = -reach; y <= reach; ++y) {
    for (int x = -reach; x <= reach; ++x) {
      const double from_middle = std::hypot(x, y + 0.5);
      const double covered = std::min({1.0, radius + 0.5 - from_middle, from_middle + 0.5 - hole});
      if (covered <= 0) continue;
      const double from_light = std::hypot(x / radius + 0.4, (y + 0.5) / radius + 0.4);
      const view::Ink ink = from_light < 0.7
                                ? view::blend(ramp.light, ramp.body, from_light / 0.7)
                                : view::blend(ramp.body, ramp.shade, (from_light - 0.7) / 0.85);
      picture.mix(centre.x + x, centre.y + y, ink, covered * opacity);
    }
  }
}

std::string slot_label(const view::Brush& brush, const BoardModel& model, int slot) {
  // The slanted arrows have emoji forms, which terminals draw too wide.
  std::string sign = is_left(slot) ? "◢" : "◣";
  if (brush.canvas.glyphs() != view::Glyphs::all) sign = is_left(slot) ? "\\" : "/";
  if (slot == model.threat_slot) sign = "!";
  if (slot == model.ticked_slot) sign = "✓";
  return is_left(slot) ? fmt::to_string(slot) + sign : sign + fmt::to_string(slot);
}

char32_t chip_glyph(const view::Brush& brush, std::optional<Side> side) {
  if (!side) return U'·';
  if (brush.has_pixels()) return side == Side::x ? U'●' : U'○';
  return side == Side::x ? U'X' : U'O';
}

}  // namespace slidestop::slide5::ui
