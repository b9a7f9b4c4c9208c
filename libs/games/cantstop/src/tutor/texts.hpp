#pragma once

#include <vector>

#include "app/text/blocks.hpp"
#include "session/tutor.hpp"

namespace slidestop::cantstop::ui {

/// The first course, which teaches the rules.
std::vector<session::Lesson> rule_lessons();

/// The second course, in which the learner finds the answers.
std::vector<session::Lesson> thinking_lessons();

std::vector<app::Block> rules_page();

}  // namespace slidestop::cantstop::ui
