#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace slidestop::cli {

/// "40 seconds", "3 minutes".
std::string duration_words(int seconds);

/// A bar with the time left, on standard error if that is a terminal. The destructor clears it.
class ProgressBar {
 public:
  ProgressBar();
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  bool is_visible() const { return visible_; }

  /// `done` is from 0 to 1. Without `seconds_left`, the time is estimated from the rate so far.
  void show(double done, std::optional<int> seconds_left = std::nullopt);

  /// Shows a few words in place of the bar.
  void show_text(std::string_view text);

  /// Clears the line for other output. The bar comes back when it is next shown.
  void clear();

 private:
  using Clock = std::chrono::steady_clock;

  bool visible_;
  bool is_on_screen_ = false;
  Clock::time_point began_ = Clock::now();
  Clock::time_point drawn_ = began_;
};

}  // namespace slidestop::cli
