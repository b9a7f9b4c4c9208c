#pragma once

#include "app/core/menu.hpp"
#include "app/online/network.hpp"

namespace slidestop::app {

/// The window for a table whose game is not on the board: while we call, while its seats fill, and
/// when something has gone wrong.
void open_waiting_room(App& app, const Journey& journey, std::unique_ptr<Visit> visit);

/// The code, and the whole invitation.
std::vector<Row> invitation_rows(Visit& visit);

}  // namespace slidestop::app
