#pragma once

#include <span>
#include <string>
#include <vector>

#include "app/core/app.hpp"

// The screens that a front end or a game module may open directly. The others are reached through
// menu rows and shortcuts.

namespace slidestop::app {

/// Opens a game's board, closing everything above the title screen. Pass a new game through
/// `GameLibrary::with_dice` first.
void start_game(App& app, const Record& record);

/// Saves the unfinished game on the board now. Otherwise it is first saved after its first action.
void save_open_game(App& app);

/// Opens the analysis board at the position after the record's first `actions` actions.
void open_analysis(App& app, const Record& record, int actions);

void show_rules(App& app);

/// Opens a position or a whole game on the analysis board, or shows the parse error as a hint.
/// Actions alone continue the game of an analysis board that is open.
void analyse_text(App& app, const std::string& text);

/// Asks for confirmation, and then quits.
void ask_to_quit(App& app);

/// A seat for the current profile.
Seat own_seat(const App& app);

/// The name of the seat's portrait file in assets/portraits.
std::string portrait_of(const App& app, const Seat& seat);

/// The portraits for a whole table. No two people get the same portrait.
std::vector<std::string> portraits_of(const App& app, std::span<const Seat> seats);

}  // namespace slidestop::app
