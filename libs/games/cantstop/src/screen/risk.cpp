#include "screen/risk.hpp"

#include <cmath>

#include "cantstop/turn.hpp"
#include "rules/unicode.hpp"

namespace slidestop::cantstop::ui {
namespace {

view::Style risk_style(const view::Palette& palette, double risk) {
  if (risk < 0.15) return palette.good;
  return risk < 0.3 ? palette.warning : palette.bad;
}

}  // namespace

void draw_risk_meter(const view::Brush& brush, Rect row, double risk, view::Style figure) {
  brush.line(row.cut_right(percent_columns), percentage(risk), figure, view::Align::right);
  view::Style style = risk_style(brush.palette, risk);
  if (!brush.has_pixels())
    return brush.gauge(row, risk,
                       figure.reverse || figure.paper != view::inherited_ink ? figure : style);

  // Most risks are under a third, and whole cells would show them all alike.
  constexpr std::u32string_view eighths = U" ▏▎▍▌▋▊▉█";
  const view::Scenery& art = brush.palette.art;
  style.paper = art.is_night ? art.rock.body : art.ghost.light;
  int left = static_cast<int>(std::ceil(risk * row.width * 8));
  for (int x = row.x; x < row.right(); ++x, left -= 8) {
    brush.canvas.put(x, row.y, eighths[std::clamp(left, 0, 8)], style);
  }
}

void draw_risk(const view::Brush& brush, const Board& board, Rect row) {
  const std::string label = brush.say(phrase("Risk of a bust"));
  const double risk = bust_chance(board);
  row.cut_right(1);
  brush.line(row.cut_left(std::min(display_width(label) + 1, row.width - 2 * percent_columns)),
             label, brush.palette.text);
  draw_risk_meter(brush, row, risk, risk_style(brush.palette, risk).in_bold());
}

}  // namespace slidestop::cantstop::ui
