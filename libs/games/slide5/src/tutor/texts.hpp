#pragma once

#include <vector>

#include "app/text/blocks.hpp"
#include "session/tutor.hpp"

namespace slidestop::slide5::ui {

/// The course that teaches the rules.
std::vector<session::Lesson> rule_lessons();

/// The course that teaches how to think.
std::vector<session::Lesson> thinking_lessons();

std::vector<app::Block> rules_page();

/// The earliest moves that lose, and the best traps.
std::vector<app::Block> openings_page();

}  // namespace slidestop::slide5::ui
