#pragma once

#include "app.hpp"

// How an action, anyone's, reaches the board.

namespace slidestop::controller {

/// Shows a table over whatever is open.
void open_table(App& app, Table table);

/// A person's choice. The coach, a lesson or a puzzle may have something to say first.
void attempt(App& app, const Action& action);

/// A person's choice that nothing stands in the way of, except asking for real dice.
void go_ahead(App& app, const Action& action);

/// Takes the action, shows it and saves.
void take(App& app, const Action& action);

/// Clears what belonged to the position before, and saves a real game.
void position_changed(App& app);

/// Moves the cursor to an action.
void point_at(Table& table, const Action& action);

/// A roll as it was chosen, before anyone knew its dice.
Action as_chosen(const Action& action);

}  // namespace slidestop::controller
