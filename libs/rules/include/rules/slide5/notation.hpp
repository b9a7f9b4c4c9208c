#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"
#include "rules/slide5/state.hpp"

namespace slidestop::slide5 {

constexpr char letter_of(Side side) { return side == Side::x ? 'x' : 'o'; }

/// `start`, or a board and the side to move: `...../...../ox.../...../..x.. o`.
Result<State> parse_state(std::string_view text);

/// A slot number.
Result<Move> parse_move(std::string_view text);

std::string to_string(const State& state);
std::string to_string(Move move);

/// The facts derived from the state: `chips=15,14 winner=none`.
std::string status(const State& state);

}  // namespace slidestop::slide5
