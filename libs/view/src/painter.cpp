#include "painter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "rules/unicode.hpp"

namespace slidestop::view {
namespace {

std::string shortened(std::string_view text, int columns) {
  if (display_width(text) <= columns) return std::string(text);
  if (columns < 1) return "";
  std::string_view rest = text;
  std::size_t kept = 0;
  for (int width = 0; width < columns;
       width += display_width(take_character(rest).value_or(U'?'))) {
    kept = text.size() - rest.size();
  }
  return std::string(text.substr(0, kept)) + "…";
}

}  // namespace

Rect Painter::line(Rect rect, std::string_view text, Style style, Align align) const {
  if (rect.height < 1) return rect;
  const std::string shown = shortened(text, rect.width);
  const int width = display_width(shown);
  int x = rect.x;
  if (align == Align::centre) x += (rect.width - width) / 2;
  if (align == Align::right) x += rect.width - width;
  canvas.write(x, rect.y, shown, style);
  return {x, rect.y, width, 1};
}

Rect Painter::window(std::string_view title, int width, int height) const {
  const Rect room = body();
  const int padding = height + 4 <= room.height ? 2 : 1;
  const Rect frame = room.centred(width + 6, std::min(height + 2 * padding, room.height));
  // A narrow strip of the screen beneath would show only scraps of words.
  if (frame.x < 6) canvas.fill({room.x, frame.y, room.width, frame.height}, palette.base);
  draw_frame(title, frame);
  return frame.inset(3, padding);
}

Rect Painter::window_in(Rect room, std::string_view title, int height) const {
  const Rect frame{room.x, room.y, room.width, std::min(height + 2, room.height)};
  canvas.fill(room, palette.base);
  draw_frame(title, frame);
  return frame.inset(2, 1);
}

void Painter::draw_frame(std::string_view title, Rect frame) const {
  canvas.clear_hotspots();
  canvas.fill(frame, palette.window);
  for (const int y : {frame.y, frame.bottom() - 1}) {
    canvas.fill({frame.x, y, frame.width, 1}, palette.faint, U'─');
  }
  for (const int x : {frame.x, frame.right() - 1}) {
    canvas.fill({x, frame.y, 1, frame.height}, palette.faint, U'│');
    canvas.put(x, frame.y, x == frame.x ? U'╭' : U'╮', palette.faint);
    canvas.put(x, frame.bottom() - 1, x == frame.x ? U'╰' : U'╯', palette.faint);
  }
  line(frame.inset(2, 0), fmt::format(" {} ", title), palette.window.in_bold(), Align::centre);
}

void Painter::title_bar(std::string_view left, std::string_view right) const {
  const Rect bar = canvas.area().row(0);
  canvas.fill(bar, palette.bar);
  const int taken = line(bar.inset(1, 0), left, palette.bar.in_bold()).right() + 2;
  line({taken, 0, bar.width - taken - 1, 1}, right, palette.bar, Align::right);
}

void Painter::progress_bar(Rect rect, double done) const {
  constexpr int label_width = 5;
  const int length = rect.width - label_width;
  canvas.fill({rect.x, rect.y, length, rect.height}, palette.faint, U'░');
  canvas.fill({rect.x, rect.y, static_cast<int>(length * std::clamp(done, 0.0, 1.0)), rect.height},
              palette.good, U'█');
  line(rect, fmt::format("{}%", static_cast<int>(100 * done)), {}, Align::right);
}

Style Painter::style_of(controller::Tone tone) const {
  switch (tone) {
    case controller::Tone::advice: return palette.advice;
    case controller::Tone::good: return palette.good;
    case controller::Tone::bad: return palette.bad;
    case controller::Tone::plain: break;
  }
  return {};
}

void Flow::say(std::string_view text, Style style, Align align) {
  for (const std::string& line : controller::wrap(text, rest_.width)) {
    painter_.line(take(1), line, style, align);
  }
}

void Flow::gap() {
  if (!after_gap_) take(1);
  after_gap_ = true;
}

Rect Flow::take(int rows) {
  const Rect taken{rest_.x, rest_.y, rest_.width, std::clamp(rows, 0, std::max(0, rest_.height))};
  rest_.y += taken.height;
  rest_.height -= taken.height;
  after_gap_ = false;
  return taken;
}

int rows_needed(std::string_view text, int columns) {
  return static_cast<int>(controller::wrap(text, columns).size());
}

std::string_view ending_of(std::string_view text, int columns) {
  for (int excess = display_width(text) - columns; excess > 0 && !text.empty();) {
    excess -= display_width(take_character(text).value_or(U'?'));
  }
  return text;
}

std::string percent(double chance) {
  const long rounded = std::lround(100 * chance);
  if (rounded == 0 && chance > 0) return "<1%";
  if (rounded == 100 && chance < 1) return ">99%";
  return fmt::format("{}%", rounded);
}

}  // namespace slidestop::view
