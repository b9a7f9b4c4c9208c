#pragma once

#include <functional>

#include "support/app_driver.hpp"

namespace slidestop::test {

/// A family with a few games of each kind behind it, which fills every list and table.
app::Launch family_launch();
std::vector<Record> family_games();

/// Goes through every row and shortcut of every menu and board, and plays the lessons, some puzzles
/// and some games. `on_step` is called after each step, to let a front end catch up and show it.
void walk_everywhere(AppDriver& driver, const std::function<void()>& on_step);

}  // namespace slidestop::test
