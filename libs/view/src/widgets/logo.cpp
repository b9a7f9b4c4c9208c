#include "widgets/logo.hpp"

#include "view/lettering.hpp"

namespace slidestop::view {
namespace {

/// Renders the text on two lines, broken at the last space.
Picture stacked_lettering(std::string_view text, Font font) {
  const std::size_t space = text.rfind(' ');
  if (space == std::string_view::npos) return {};
  const Picture upper = lettering(text.substr(0, space), white, font);
  const Picture lower = lettering(text.substr(space + 1), white, font);
  if (upper.empty() || lower.empty()) return {};
  Picture both(std::max(upper.width(), lower.width()), 2 * upper.height() + 1);
  both.stamp(upper, (both.width() - upper.width()) / 2, 0);
  both.stamp(lower, (both.width() - lower.width()) / 2, upper.height() + 1);
  return both;
}

struct LogoLetters {
  Picture shape;
  int scale = 0;
  int font_height = 0;
};

/// `available` is in pixels.
LogoLetters largest_letters(std::string_view text, Size available) {
  LogoLetters best;
  for (const Font font : {Font::large, Font::small}) {
    // The large font looks better, so the small one is only a fallback.
    if (best.scale > 0) break;
    const Picture one_line = lettering(text, white, font);
    for (const Picture& shape : {one_line, stacked_lettering(text, font)}) {
      if (shape.empty()) continue;
      const int scale =
          std::min(available.columns / shape.width(), available.rows / shape.height());
      if (scale > best.scale) best = {shape, scale, one_line.height()};
    }
  }
  return best;
}

/// Without half blocks each pixel takes a whole row, and only one line of small letters looks
/// right.
LogoLetters letters_for(const Brush& brush, const Phrase& text, Size available) {
  if (brush.canvas.glyphs() == Glyphs::all)
    return largest_letters(brush.translate(text), {available.columns, 2 * available.rows - 1});
  const Picture shape = lettering(brush.translate(text), white);
  const bool fits =
      !shape.empty() && shape.width() <= available.columns && shape.height() <= available.rows;
  return {shape, fits ? 1 : 0, shape.height()};
}

void paint_letters(const Brush& brush, Rect rect, const LogoLetters& letters, const Ramp& ramp) {
  const ArtPalette& art = brush.palette.art;
  Picture face = letters.shape;
  for (int y = 0; y < face.height(); ++y) {
    const bool is_lit = art.is_night && y % (letters.font_height + 1) < letters.font_height / 2;
    for (int x = 0; x < face.width(); ++x) {
      if (face.at(x, y) != inherited_ink) face.set(x, y, is_lit ? ramp.light : ramp.body);
    }
  }
  face = face.scaled_smoothly(letters.scale);
  Picture logo(face.width(), face.height() + 1);
  // At the smallest scale a shadow would fill the gaps in the letters.
  const bool has_shadow = !art.is_minimal && letters.scale > 1;
  if (has_shadow) logo.stamp(face.silhouette(ramp.shade), 0, 1);
  logo.stamp(face, 0, 0);
  const Rect place = rect.centred(logo.width(), logo.rows());
  logo.paint(brush.canvas, place.x, place.y);
}

}  // namespace

Ramp logo_ramp(const Palette& palette) {
  const SeatInks& blue = palette.of(SeatColor::blue);
  return palette.art.is_night ? palette.art.gold : Ramp{blue.body, blue.shade, white};
}

int logo_height(const Brush& brush, const Phrase& text, Size available) {
  const LogoLetters letters = letters_for(brush, text, available);
  if (letters.scale == 0) return 1;
  if (brush.canvas.glyphs() != Glyphs::all) return letters.shape.height();
  return letters.shape.height() * letters.scale / 2 + 1;
}

void draw_logo(const Brush& brush, Rect rect, const Phrase& text, const Ramp& ramp) {
  const LogoLetters letters = letters_for(brush, text, rect.size());
  if (letters.scale == 0) {
    brush.line(rect.row((rect.height - 1) / 2), text, brush.palette.key, Align::centre);
  } else if (brush.has_pixels()) {
    paint_letters(brush, rect, letters, ramp);
  } else {
    write_shape(brush.canvas, letters.shape.scaled_smoothly(letters.scale), brush.palette.key,
                rect);
  }
}

}  // namespace slidestop::view
