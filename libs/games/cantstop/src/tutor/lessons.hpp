#pragma once

#include <vector>

#include "session/tutor.hpp"

namespace slidestop::cantstop::ui {

/// The first course, which teaches the rules.
std::vector<play::Lesson> rule_lessons();

/// The second, in which the learner finds the answers.
std::vector<play::Lesson> thinking_lessons();

}  // namespace slidestop::cantstop::ui
