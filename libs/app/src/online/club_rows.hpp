#pragma once

#include <vector>

#include "app/core/menu.hpp"
#include "app/online/network.hpp"

// The rows that a club adds to the list of tables. The browser must outlive them.

namespace slidestop::app {

/// A member's games and invitations. Those that wait for the member come first.
std::vector<Row> club_game_rows(const App& app, const net::Lobby& lobby, TableBrowser& browser);

/// What a member can do besides, or for anyone else how to become one.
std::vector<Row> club_action_rows(const net::Lobby& lobby, TableBrowser& browser);

}  // namespace slidestop::app
