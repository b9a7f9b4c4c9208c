#pragma once

#include <functional>

#include "support/app_driver.hpp"

namespace slidestop::test {

/// A household with a few saved games of each kind, enough to fill every list and table.
app::Launch family_launch();
std::vector<Record> family_games();

/// Goes through every row and shortcut of every menu and board, and plays the lessons, some puzzles
/// and some games. `on_step` is called after each step, so that a front end can update and draw.
void walk_everywhere(AppDriver& driver, const std::function<void()>& on_step);

}  // namespace slidestop::test
