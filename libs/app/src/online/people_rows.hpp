#pragma once

#include <vector>

#include "app/core/menu.hpp"
#include "net/client.hpp"

// Rows for the people at a table. The client must outlive them.

namespace slidestop::app {

/// The table's owner can choose it to remove that player.
Row player_row(const App& app, net::Client& client, const net::TableSnapshot& table, int player);

std::vector<Row> watcher_rows(net::Client& client);

}  // namespace slidestop::app
