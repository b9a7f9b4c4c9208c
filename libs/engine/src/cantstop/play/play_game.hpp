#pragma once

#include <cstdint>

#include "rules/history.hpp"

namespace slidestop::cantstop {

/// Plays a game to the end with the dice of `seed`. `choose(history, state)` must return a legal
/// action.
template <class Choose>
History play_game(const Setup& setup, std::uint64_t seed, const Choose& choose) {
  History history(*State::create(setup));
  for (std::uint64_t rolls = 0; !is_over(history.current());) {
    Action action = choose(history, std::get<State>(history.current()));
    if (auto* roll = std::get_if<Roll>(&action)) roll->dice = nth_roll(seed, rolls++);
    if (!history.push(action)) break;
  }
  return history;
}

}  // namespace slidestop::cantstop
