#pragma once

#include "plain/prompts.hpp"

// The board as a picture and in sentences.

namespace slidestop::slide5::ui {

std::vector<std::string> ascii_diamond(const State& state);
Phrase describe_hands(const State& state, const PlayerNames& names);

/// `line` is an index into `winning_lines`.
Phrase describe_line(const State& state, int line, const PlayerNames& names);

}  // namespace slidestop::slide5::ui
