#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <span>
#include <string>

#include "engine/cantstop/games.hpp"

namespace slidestop::cantstop {

class Mean {
 public:
  void add(double value) {
    ++count_;
    sum_ += value;
    squares_ += value * value;
  }
  int count() const { return count_; }
  double value() const { return sum_ / count_; }

  /// Half the width of the 95% interval.
  double margin() const {
    return 1.96 * std::sqrt(std::max(squares_ / count_ - value() * value(), 0.0) / count_);
  }
  std::string text(double scale = 1) const {
    return fmt::format("{:.3f} +- {:.3f}", scale * value(), scale * margin());
  }

 private:
  int count_ = 0;
  double sum_ = 0;
  double squares_ = 0;
};

enum class Verdict : std::uint8_t { passed, failed, wrong_usage };

inline std::string_view word_or(std::span<char*> words, std::size_t index, const char* otherwise) {
  return index < words.size() ? words[index] : otherwise;
}

// Each takes the words that follow its name on the command line.
Verdict check_causes(std::span<char*> words);
Verdict check_coach(std::span<char*> words);
Verdict check_exact(std::span<char*> words);
Verdict check_reasons(std::span<char*> words);
Verdict check_reviews(std::span<char*> words);
Verdict check_rivals(std::span<char*> words);
Verdict check_skill(std::span<char*> words);
Verdict check_strength(std::span<char*> words);
Verdict check_styles(std::span<char*> words);

}  // namespace slidestop::cantstop
