#include "risk.hpp"

#include <cmath>

#include "base/unicode.hpp"
#include "tutor/turn.hpp"
#include "view/lettering.hpp"

namespace slidestop::cantstop::ui {
namespace {

/// Nearly every risk is under a half, so a meter that ran to 100% would make them all look safe.
constexpr double full_scale = 0.5;

view::Style risk_style(const view::Palette& palette, double risk) {
  if (risk < 0.15) return palette.good;
  return risk < 0.3 ? palette.warning : palette.bad;
}

/// Nothing for a lamp that is out. Any risk at all lights the first.
std::optional<view::Style> lamp_style(const view::Palette& palette, int lamp, int lamps,
                                      double risk) {
  if (risk <= full_scale * lamp / lamps) return std::nullopt;
  return risk_style(palette, std::min(risk, full_scale * (lamp + 0.5) / lamps));
}

view::Ink unlit_ink(const view::Scenery& art) {
  return art.is_night ? art.rock.shade : art.ghost.light;
}

/// Bars that rise like a slope.
void draw_tall_meter(const view::Brush& brush, Rect rect, double risk) {
  const int step = std::max(2, rect.width / 10);
  const int lamps = std::min(10, rect.width / step);
  view::Picture bars(rect.size());
  for (int lamp = 0; lamp < lamps; ++lamp) {
    const auto lit = lamp_style(brush.palette, lamp, lamps, risk);
    const int height = 1 + lamp * 5 / lamps;
    bars.fill({lamp * step, 5 - height, step - 1, height},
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
  for (int lamp = 0; lamp < row.width; ++lamp) {
    const auto lit = lamp_style(palette, lamp, row.width, risk);
    brush.canvas.put(row.x + lamp, row.y, lit || brush.has_pixels() ? U'■' : U'·',
                     lit.value_or(unlit));
  }
}

void draw_risk(const view::Brush& brush, const Board& board, Rect& room) {
  constexpr int large_percent_columns = 16;
  const std::string label = brush.say(phrase("Risk of a bust"));
  const double risk = bust_chance(board);
  const view::Picture figure =
      view::lettering(brush.say(percentage(risk)), risk_style(brush.palette, risk).ink);
  const bool is_tall = brush.has_pixels() && room.height >= 11 && !figure.empty() &&
                       room.width >= display_width(label) + 2 * large_percent_columns;
  Rect rect = room.cut_top(is_tall ? 3 : 1);
  const Rect words =
      rect.cut_left(std::min(display_width(label) + 1, rect.width - 2 * percent_columns));
  brush.line(words.row(words.height / 2), label, brush.palette.text);
  if (!is_tall) return draw_risk_meter(brush, rect, risk);
  figure.paint(brush.canvas, rect.cut_right(large_percent_columns).right() - figure.width(),
               rect.y);
  draw_tall_meter(brush, rect, risk);
}

}  // namespace slidestop::cantstop::ui
