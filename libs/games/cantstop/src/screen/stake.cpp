#include "stake.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "timing.hpp"
#include "view/lettering.hpp"
#include "view/picture.hpp"

namespace slidestop::cantstop::ui {
namespace {

using view::Picture;

/// Few turns climb more steps than this.
constexpr double steps_in_full_jar = 14;

struct Stake {
  int steps = 0;
  Phrase label{};
  view::Style style{};  ///< Without pixel art.
  view::Ramp liquid{};
  double level = 0;   ///< In steps.
  double broken = 0;  ///< From 0 to 1.
};

// Translators: these three stand under a large number, in at most 16 letters.
Stake stake_in(const view::Palette& palette, const controller::Scene& scene) {
  const int steps = shown_state(scene).board().steps_at_stake();
  if (shows_bust(scene)) {
    const view::Ink red = palette.alert.paper;
    return {steps,
            plural("step lost", "steps lost", steps),
            palette.bad,
            {red, red, red},
            steps_in_full_jar,
            phase_progress(scene, reveal_time, falling_time)};
  }
  const Action* const action = is_showing_action(scene) ? &action_of(scene.last_action()) : nullptr;
  if (action != nullptr && std::holds_alternative<Stop>(*action)) {
    return {steps, plural("step is safe!", "steps are safe!", steps), palette.good,
            palette.of(SeatColor::green).ramp(),
            steps * (1 - phase_progress(scene, 0, banking_time))};
  }
  double level = steps;
  if (action != nullptr && std::holds_alternative<Play>(*action))
    level = std::lerp(level, state_of(scene.position()).board().steps_at_stake(), scene.progress);
  const auto shown = static_cast<int>(std::ceil(level));
  return {shown, plural("step at stake", "steps at stake", shown),
          shown == 0 ? palette.faint : palette.key, palette.of(SeatColor::orange).ramp(), level};
}

/// The tallest digits that fit, or none. The size is in pixels, and leaves room for any two digits.
Picture largest_digits(int number, view::Ink ink, Size room) {
  Picture best;
  for (const view::Font font : {view::Font::digits, view::Font::large, view::Font::small}) {
    const Picture widest = view::lettering("88", ink, font);
    const int scale = std::min(room.columns / widest.width(), room.rows / widest.height());
    if (scale * widest.height() <= best.height() || (font == view::Font::small && !best.empty()))
      continue;
    best = view::lettering(fmt::to_string(number), ink, font).scaled_smoothly(scale);
  }
  return best;
}

/// A zigzag runs down each side of the picture, and then widens.
Picture cracked(Picture jar, double broken) {
  const int scale = 1 + jar.height() / 16;
  const int width = 1 + static_cast<int>(std::lround(broken * scale));
  for (int y = 0; y < 2 * broken * jar.height(); ++y) {
    const int x = std::abs(y % (6 * scale) - 3 * scale);
    jar.fill({x, y, width, 1}, view::inherited_ink);
    jar.fill({jar.width() - x - width, y + scale, width, 1}, view::inherited_ink);
  }
  return jar;
}

/// The label's row is always filled, so that the level starts above it.
Picture jar_picture(const view::Palette& palette, const Stake& stake, Size cells) {
  Picture jar(cells, palette.card.paper);
  if (stake.steps == 0) return jar;
  const double share = std::min(1.0, stake.level / steps_in_full_jar);
  const int depth = 2 + static_cast<int>(std::ceil(share * (jar.height() - 2)));
  const int surface = jar.height() - depth;
  jar.fill({0, surface, jar.width(), depth},
           palette.art.is_night ? stake.liquid.shade : stake.liquid.light);
  if (depth > 2) jar.fill({0, surface, jar.width(), 1}, stake.liquid.body);
  return stake.broken > 0 ? cracked(jar, stake.broken) : jar;
}

}  // namespace

int stake_width(int rows) { return std::max(19, 4 * rows - 1); }

void draw_stake(const view::Brush& brush, const controller::Scene& scene, Rect rect) {
  const view::Palette& palette = brush.palette;
  const Stake stake = stake_in(palette, scene);
  view::Style style = stake.style;
  if (brush.has_pixels()) {
    jar_picture(palette, stake, rect.size()).paint(brush.canvas, rect.x, rect.y);
    if (stake.steps > 0) style = palette.strong;
    if (stake.broken > 0) style = {palette.alert.ink, view::inherited_ink, true};
  }
  brush.line(rect.cut_bottom(1), stake.label, style, view::Align::centre);

  const int pixels_in_row = brush.canvas.glyphs() == view::Glyphs::all ? 2 : 1;
  const view::Ink ink = brush.has_pixels() && stake.steps == 0 ? palette.line.ink : style.ink;
  const Picture number = largest_digits(stake.steps, brush.has_pixels() ? ink : view::white,
                                        {rect.width - 2, pixels_in_row * rect.height});
  if (number.empty()) {
    brush.line(rect.cut_bottom(1), fmt::to_string(stake.steps), style, view::Align::centre);
  } else if (brush.has_pixels()) {
    Picture place(rect.size());
    place.stamp(number, (place.width() - number.width()) / 2,
                (place.height() - number.height() + 1) / 2);
    place.paint(brush.canvas, rect.x, rect.y);
  } else {
    view::write_shape(brush.canvas, number, style, rect);
  }
}

}  // namespace slidestop::cantstop::ui
