#pragma once

#include <optional>

#include "engine/advice.hpp"
#include "rules/record.hpp"

namespace slidestop::controller {

/// The screen that steps through a game, with the coach's review once it is asked for.
struct Replay {
  Record record;
  int index = 0;  ///< How many actions have been taken on the board shown.
  std::optional<Review> review = std::nullopt;
  bool shows_answer = false;

  /// The review's judgement of the action about to be taken, or null.
  const Judgement* judgement() const;
};

inline bool is_turning_point(const Judgement& judgement) {
  return judgement.grade >= Grade::inaccuracy;
}

}  // namespace slidestop::controller
