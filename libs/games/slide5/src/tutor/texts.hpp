#pragma once

#include <vector>

#include "app/text/blocks.hpp"
#include "session/tutor.hpp"

namespace slidestop::slide5::ui {

/// The course that teaches the rules.
std::vector<session::Lesson> first_course();

/// The course that teaches how to think.
std::vector<session::Lesson> second_course();

std::vector<app::Block> rule_book();

}  // namespace slidestop::slide5::ui
