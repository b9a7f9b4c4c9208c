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

constexpr int digit_height = 7;

struct Stake {
  int steps = 0;
  Phrase label{};
  view::Style style{};
  double drained = 0;  ///< This and `broken` go from 0 to 1.
  double broken = 0;
};

// Translators: these three stand under a large number, in at most 16 letters.
Stake stake_in(const view::Palette& palette, const controller::Scene& scene) {
  constexpr int large_stake = 8;
  int steps = shown_state(scene).board().steps_at_stake();
  if (shows_bust(scene)) {
    return {steps, plural("step lost", "steps lost", steps), palette.bad, 0,
            phase_progress(scene, reveal_time, falling_time)};
  }
  if (is_showing_action(scene)) {
    const Action& action = action_of(scene.last_action());
    if (std::holds_alternative<Stop>(action)) {
      return {steps, plural("step is safe!", "steps are safe!", steps), palette.good,
              phase_progress(scene, 0, banking_time)};
    }
    if (std::holds_alternative<Play>(action)) {
      const int after = state_of(scene.position()).board().steps_at_stake();
      steps += static_cast<int>(std::ceil((after - steps) * scene.progress));
    }
  }
  return {steps, plural("step at stake", "steps at stake", steps),
          steps < large_stake ? palette.strong : palette.key};
}

/// The number breaks across the middle, and the halves slip apart. It can still be read.
Picture cracked(const Picture& whole, double broken, int scale) {
  const auto slip = static_cast<int>(std::lround(broken * scale));
  Picture pieces(whole.width() + 2 * slip, whole.height() + 1);
  for (int y = 0; y < whole.height(); ++y) {
    const bool is_lower = y > whole.height() / 2;
    for (int x = 0; x < whole.width(); ++x) {
      pieces.set(is_lower ? x + slip : x + 2 * slip, is_lower ? y + 1 : y, whole.at(x, y));
    }
  }
  return pieces;
}

/// The steps at stake pour out from the top, and leave the number in the colour of safety.
void drain(Picture& number, double drained, view::Ink at_stake) {
  for (auto y = static_cast<int>(std::lround(drained * number.height())); y < number.height();
       ++y) {
    for (int x = 0; x < number.width(); ++x) {
      if (number.at(x, y) != view::inherited_ink) number.set(x, y, at_stake);
    }
  }
}

/// Without pixel art: half blocks in the text's colour, or in ASCII two reversed spaces a pixel.
void write_shape(const view::Brush& brush, const Picture& shape, view::Style style, Rect rect) {
  const auto has = [&](int x, int y) { return shape.at(x, y) != view::inherited_ink; };
  const bool has_halves = brush.canvas.glyphs() == view::Glyphs::all;
  rect = has_halves ? rect.centred(shape.width(), shape.rows())
                    : rect.centred(2 * shape.width(), shape.height()).within(rect);
  for (int y = 0; y < rect.height; ++y) {
    for (int x = 0; x < rect.width; ++x) {
      if (has_halves) {
        brush.canvas.put(rect.x + x, rect.y + y,
                         U" ▀▄█"[(has(x, 2 * y) ? 1 : 0) + (has(x, 2 * y + 1) ? 2 : 0)], style);
      } else if (has(x / 2, y)) {
        brush.canvas.put(rect.x + x, rect.y + y, U' ', {.ink = style.ink, .reverse = true});
      }
    }
  }
}

int scale_in(int rows) { return std::max(1, 2 * (rows - 1) / digit_height); }

}  // namespace

int stake_width(int rows) { return 2 + 14 * scale_in(rows); }

void draw_stake(const view::Brush& brush, const controller::Scene& scene, Rect rect) {
  const Stake stake = stake_in(brush.palette, scene);
  if (stake.steps == 0) return;
  const std::string digits = fmt::to_string(stake.steps);
  const bool has_halves = brush.canvas.glyphs() == view::Glyphs::all;
  const bool is_large = rect.height >= (has_halves ? 4 : 5);
  // In six or seven rows, the small font doubled is the tallest that fits.
  const bool doubles_small = has_halves && (rect.height == 6 || rect.height == 7);
  const int largest = std::min(scale_in(rect.height), std::max(1, rect.width / 15));
  const int scale = has_halves ? std::max(largest, doubles_small ? 2 : 1) : 1;
  const auto font =
      has_halves && rect.height > 4 && !doubles_small ? view::Font::large : view::Font::small;
  Picture number = view::lettering(digits, stake.style.ink, font).scaled(scale);
  if (stake.drained > 0) drain(number, stake.drained, brush.palette.strong.ink);
  const int rows = has_halves ? number.rows() : number.height();
  if (stake.broken > 0) number = cracked(number, stake.broken, scale);

  rect = rect.centred(rect.width, std::min(rect.height, (is_large ? rows : 1) + 1));
  const Rect place = rect.cut_top(is_large ? rows : 1);
  brush.line(rect, stake.label, stake.style, view::Align::centre);
  if (!is_large) {
    brush.line(place, digits, stake.style.in_bold(), view::Align::centre);
  } else if (brush.has_pixels()) {
    Picture lowered(number.width(), 2 * rows);
    lowered.stamp(number, 0, std::max(0, lowered.height() - number.height()));
    lowered.paint(brush.canvas, place.centred(number.width(), 0).x, place.y);
  } else {
    write_shape(brush, number, stake.style, place);
  }
}

}  // namespace slidestop::cantstop::ui
