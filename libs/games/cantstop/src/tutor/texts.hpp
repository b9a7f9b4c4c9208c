#pragma once

#include <vector>

#include "app/text/blocks.hpp"
#include "app/text/narrator.hpp"
#include "session/tutor.hpp"

namespace slidestop::cantstop::ui {

/// The first course, which teaches the rules.
std::vector<session::Lesson> rule_lessons();

/// The second course, in which the learner finds the answers.
std::vector<session::Lesson> thinking_lessons();

std::vector<app::Block> rules_page();

std::vector<app::Statistic> statistics_of(const History& history, int player);
int progress_of(const State& state, int player);

}  // namespace slidestop::cantstop::ui
