#pragma once

#include <span>
#include <string>
#include <vector>

#include "app/core/app.hpp"

// The places that a front end or a game may send the player to by itself. The rest are reached
// through rows and shortcuts.

namespace slidestop::app {

/// Puts a game on the board, in place of whatever is above the title. A new one has been
/// `with_dice`.
void start_game(App& app, const Record& record);

/// Saves the unfinished game on the board, which otherwise waits for its first action.
void save_open_game(App& app);

/// Opens the analysis board after so many of a record's actions.
void open_analysis(App& app, const Record& record, int actions);

void show_rules(App& app);

/// Puts a position or a whole game on the analysis board, or says what is wrong with the text.
void analyse_text(App& app, const std::string& text);

/// Asks first.
void ask_to_quit(App& app);

/// The name of the file in assets/portraits with the face of whoever is in that seat.
std::string portrait_of(const App& app, const Seat& seat);

/// The same for a whole table, at which no two people look alike.
std::vector<std::string> portraits_of(const App& app, std::span<const Seat> seats);

}  // namespace slidestop::app
