#pragma once

#include <filesystem>

#include "plain/session.hpp"

// Getting one action. A function that gets none just returns, and is called again.

namespace slidestop::console {

inline bool is_start_of_turn(const cantstop::State& state) {
  return !state.dice() && state.board().free_towers() == cantstop::tower_count;
}

void ask_slide5_person(Session& session);

/// With the board at the start of a turn, and after a wrong entry.
void ask_cantstop_person(Session& session);

/// A roll in a game with real dice, for a person or a computer.
void ask_for_dice(Session& session);

void move_computer(Session& session, const std::filesystem::path& table_folder);

/// If `perfect` has a seat but no table: offers to build one, or else seats `master` instead.
void prepare_perfect(Session& session, const std::filesystem::path& table_folder);

}  // namespace slidestop::console
