#pragma once

#include "app/core/menu.hpp"
#include "app/online/network.hpp"

namespace slidestop::app {

/// The window shown until a network game is on the board: while connecting, while the seats fill,
/// and after an error.
void open_waiting_room(App& app, const TableRequest& request,
                       std::unique_ptr<TableConnection> connection);

/// Rows that show the table's code and the full invitation.
std::vector<Row> invitation_rows(TableConnection& connection);

}  // namespace slidestop::app
