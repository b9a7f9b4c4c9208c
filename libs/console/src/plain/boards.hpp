#pragma once

#include <string>

#include "engine/engine.hpp"
#include "rules/game.hpp"

// Each board twice: drawn in ASCII for the eye, and in sentences for a screen reader. No text ends
// in a newline.

namespace slidestop::console {

std::string board_picture(const slide5::State& state, Names names);
std::string board_words(const slide5::State& state, Names names);

/// Where each five stands, and who wins if both sides have one.
std::string fives_words(const slide5::State& state, Names names);

std::string board_picture(const cantstop::State& state, Names names);
std::string board_words(const cantstop::State& state, Names names);

/// Where the towers stand, and how many are free.
std::string towers_words(const cantstop::Board& board);

}  // namespace slidestop::console
