#pragma once

#include <string_view>
#include <vector>

#include "rules/game.hpp"

namespace slidestop::controller {

/// One action of a lesson, by the learner or by the other player.
struct LessonStep {
  std::string_view action;  ///< In the notation; a roll has its dice. Empty if any will do.
  std::string_view says;
};

struct Lesson {
  std::string_view id;  ///< Progress is kept under it.
  std::string_view title;
  std::string_view position;
  std::vector<LessonStep> steps;
  std::string_view ending;
  bool shows_odds = false;  ///< Not before they have been taught.
};

const std::vector<Lesson>& lessons_of(Game game);

}  // namespace slidestop::controller
