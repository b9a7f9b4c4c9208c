#pragma once

#include "app.hpp"

// The keys and clicks of a table.

namespace slidestop::controller {

Bindings layer_bindings(const Model& model, const Table& table);
void pick_on_board(App& app, int index);
void dismiss_bust(Table& table);

/// Moves the cursor. A choice that the coach was still checking is withdrawn.
void aim(App& app, int& cursor, int index);

Bindings slide5_bindings();
void pick_slot(App& app, int slot);

Bindings cantstop_bindings(const Table& table);
void pick_option(App& app, int index);

}  // namespace slidestop::controller
