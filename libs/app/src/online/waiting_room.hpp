#pragma once

#include "app/core/menu.hpp"
#include "app/online/network.hpp"

namespace slidestop::app {

/// The window shown until a network game is on the board: while connecting, while the seats fill,
/// and after an error.
void open_waiting_room(App& app, const TableRequest& request,
                       std::unique_ptr<TableConnection> connection,
                       std::optional<net::TableSnapshot> snapshot = std::nullopt);

/// The seat of the member of the household who has that name, or else of a stranger.
Seat seat_named(const App& app, const std::string& name);

/// Closes the table's layers, and opens the list of the club that the request went to.
void return_to_club(App& app, const TableRequest& request);

/// Rows that show the table's code and the full invitation.
std::vector<Row> invitation_rows(const App& app, TableConnection& connection);

}  // namespace slidestop::app
