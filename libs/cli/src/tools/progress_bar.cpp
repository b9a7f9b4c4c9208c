#include "cli/tools/progress_bar.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/text.hpp"
#include "cli/exit.hpp"

namespace slidestop::cli {
namespace {

void redraw_line(std::string_view text) { print_stderr(fmt::format("\r{:58}\r", text)); }

}  // namespace

std::string duration_words(int seconds) {
  if (seconds < 100) return counted(seconds, "second");
  const int minutes = (seconds + 30) / 60;
  return minutes < 100 ? counted(minutes, "minute") : counted((minutes + 30) / 60, "hour");
}

ProgressBar::ProgressBar() : visible_(isatty(STDERR_FILENO) != 0) {}

ProgressBar::~ProgressBar() { clear(); }

void ProgressBar::clear() {
  if (std::exchange(is_on_screen_, false)) redraw_line("");
}

void ProgressBar::show_text(std::string_view text) {
  if (!visible_) return;
  is_on_screen_ = true;
  began_ = Clock::now();
  redraw_line(text);
}

void ProgressBar::show(double done, std::optional<int> seconds_left) {
  const auto now = Clock::now();
  if (!visible_ || now - drawn_ < std::chrono::milliseconds(100)) return;
  drawn_ = now;
  is_on_screen_ = true;
  done = std::clamp(done, 1e-6, 1.0);
  const double elapsed = std::chrono::duration<double>(now - began_).count();
  const auto estimate = static_cast<int>(std::ceil(std::min(elapsed * (1 - done) / done, 1e8)));
  constexpr int width = 30;
  redraw_line(fmt::format("[{:{}}] {:3}%  {} left", std::string(std::lround(done * width), '#'),
                          width, static_cast<int>(done * 100),
                          duration_words(seconds_left.value_or(estimate))));
}

}  // namespace slidestop::cli
