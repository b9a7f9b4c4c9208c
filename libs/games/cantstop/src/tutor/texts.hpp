#pragma once

#include <vector>

#include "session/tutor.hpp"

namespace slidestop::cantstop::ui {

/// The first course, which teaches the rules.
std::vector<session::Lesson> rule_lessons();

/// The second, in which the learner finds the answers.
std::vector<session::Lesson> thinking_lessons();

}  // namespace slidestop::cantstop::ui
