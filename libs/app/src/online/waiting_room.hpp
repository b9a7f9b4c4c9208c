#pragma once

#include "app/core/menu.hpp"
#include "app/online/network.hpp"

namespace slidestop::app {

/// The window for a table whose game is not on the board: while we call, while its seats fill, and
/// when something has gone wrong.
void open_waiting_room(App& app, const TableRequest& request,
                       std::unique_ptr<TableConnection> connection);

/// The code, and the whole invitation.
std::vector<Row> invitation_rows(TableConnection& connection);

}  // namespace slidestop::app
