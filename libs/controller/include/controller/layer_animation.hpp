#pragma once

#include <algorithm>
#include <optional>
#include <utility>

#include "controller/input.hpp"

namespace slidestop::controller {

/// The clock of an animation that plays once when something appears, such as the results.
class LayerAnimation {
 public:
  /// Identifies what is animated: a layer, and a part of it.
  using Subject = std::pair<int, int>;

  /// Starts the animation, unless it has been started for that subject.
  void show(Subject subject, Milliseconds now, Milliseconds length) {
    if (std::exchange(subject_, subject) == subject) return;
    start_ = now;
    end_ = now + length;
  }

  /// Returns true if it was still running.
  bool finish(Milliseconds now) { return std::exchange(end_, std::min(end_, now)) > now; }

  double progress(Milliseconds now) const {
    return now >= end_ ? 1 : static_cast<double>(now - start_) / static_cast<double>(end_ - start_);
  }

  std::optional<Milliseconds> next_wake(Milliseconds now) const {
    constexpr Milliseconds time_per_frame = 35;
    return now < end_ ? std::optional(std::min(now + time_per_frame, end_)) : std::nullopt;
  }

 private:
  Subject subject_{};
  Milliseconds start_ = 0;
  Milliseconds end_ = 0;
};

}  // namespace slidestop::controller
