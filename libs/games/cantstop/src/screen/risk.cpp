#include "risk.hpp"

#include <cmath>

#include "base/unicode.hpp"
#include "tutor/turn.hpp"
#include "view/lettering.hpp"

namespace slidestop::cantstop::ui {
namespace {

/// Nearly every risk is under 50%, so a meter that ran to 100% would make them all look safe.
constexpr double full_scale = 0.5;

view::Style risk_style(const view::Palette& palette, double risk) {
  if (risk < 0.15) return palette.good;
  return risk < 0.3 ? palette.warning : palette.bad;
}

/// Empty for an unlit segment. Any risk above 0 lights the first segment.
std::optional<view::Style> segment_style(const view::Palette& palette, int segment, int segments,
                                         double risk) {
  if (risk <= full_scale * segment / segments) return std::nullopt;
  return risk_style(palette, std::min(risk, full_scale * (segment + 0.5) / segments));
}

view::Ink unlit_ink(const view::ArtPalette& art) {
  return art.is_night ? art.rock.shade : art.ghost.light;
}

/// Draws the meter as bars of increasing height.
void draw_tall_meter(const view::Brush& brush, Rect rect, double risk) {
  const int step = std::max(2, rect.width / 10);
  const int segments = std::min(10, rect.width / step);
  view::Picture bars(rect.size());
  for (int segment = 0; segment < segments; ++segment) {
    const auto lit = segment_style(brush.palette, segment, segments, risk);
    const int height = 1 + segment * 5 / segments;
    bars.fill({segment * step, 5 - height, step - 1, height},
              lit ? lit->ink : unlit_ink(brush.palette.art));
  }
  bars.paint(brush.canvas, rect.x, rect.y);
}

}  // namespace

void draw_risk_meter(const view::Brush& brush, Rect row, double risk) {
  const view::Palette& palette = brush.palette;
  brush.line(row.cut_right(percent_columns), percentage(risk), risk_style(palette, risk).in_bold(),
             view::Align::right);
  const view::Style unlit = brush.has_pixels() ? view::Style{unlit_ink(palette.art)} : palette.line;
  for (int segment = 0; segment < row.width; ++segment) {
    const auto lit = segment_style(palette, segment, row.width, risk);
    brush.canvas.put(row.x + segment, row.y, lit || brush.has_pixels() ? U'■' : U'·',
                     lit.value_or(unlit));
  }
}

void draw_risk(const view::Brush& brush, const Board& board, Rect& area) {
  constexpr int large_percent_columns = 16;
  const std::string label = brush.translate(phrase("Risk of a bust"));
  const double risk = bust_chance(board);
  const view::Picture digits =
      view::lettering(brush.translate(percentage(risk)), risk_style(brush.palette, risk).ink);
  const bool is_tall = brush.has_pixels() && area.height >= 11 && !digits.empty() &&
                       area.width >= display_width(label) + 2 * large_percent_columns;
  Rect rect = area.cut_top(is_tall ? 3 : 1);
  const Rect label_area =
      rect.cut_left(std::min(display_width(label) + 1, rect.width - 2 * percent_columns));
  brush.line(label_area.row(label_area.height / 2), label, brush.palette.text);
  if (!is_tall) return draw_risk_meter(brush, rect, risk);
  digits.paint(brush.canvas, rect.cut_right(large_percent_columns).right() - digits.width(),
               rect.y);
  draw_tall_meter(brush, rect, risk);
}

}  // namespace slidestop::cantstop::ui
