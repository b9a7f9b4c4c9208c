#pragma once

#include <chrono>
#include <optional>

#include "app.hpp"

// A computer's turn, at a pace that people can follow: it is asked, its choice is shown under the
// cursor for a moment, and then it is taken.

namespace slidestop::controller {

/// Does whatever a computer's turn needs next. Called after every event.
void drive_computer(App& app);

void receive_computer_move(App& app, const Action& action);
void receive_computer_failure(App& app, const Error& error);

void pass_time(App& app, std::chrono::milliseconds elapsed);

/// When the model next changes by itself. Nothing at rest.
std::optional<std::chrono::milliseconds> next_wake(const Model& model);

std::chrono::milliseconds pace_delay(const Model& model);
bool has_perfect_player(const Table& table);

}  // namespace slidestop::controller
