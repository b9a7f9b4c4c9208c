#pragma once

#include "rules/game.hpp"

// The shared rooms hand over positions and actions of any game. Those that get here are Slide-5's.

namespace slidestop::slide5::ui {

inline const State& state_of(const Position& position) { return std::get<State>(position); }
inline Move move_of(const Action& action) { return std::get<Move>(action); }
constexpr Side side_of(int player) { return player == 0 ? Side::x : Side::o; }

}  // namespace slidestop::slide5::ui
