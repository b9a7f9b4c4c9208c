#pragma once

#include "base/phrase.hpp"
#include "rules/game.hpp"
#include "rules/slide5/state.hpp"

// Helpers for moves that both front ends use.

namespace slidestop::slide5::ui {

// The shared libraries pass positions and actions of any game. These must be Slide-5's.
inline const State& state_of(const Position& position) { return std::get<State>(position); }
inline Move move_of(const Action& action) { return std::get<Move>(action); }
constexpr Side side_of(int player) { return player == 0 ? Side::x : Side::o; }

/// Whose chip is played in a penalty, and why. Empty if there is no penalty.
Phrase describe_penalty(const State& state, const PlayerNames& names);

/// What a legal move would do: "Slot 3 pushes 2 chips along."
Phrase describe_push(const State& state, Move move, const PlayerNames& names);

/// Whether that side could make five with one move, if it were its turn.
bool threatens_five(const State& state, Side side);

}  // namespace slidestop::slide5::ui
