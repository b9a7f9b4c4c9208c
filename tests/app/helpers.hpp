#pragma once

#include "support/app_driver.hpp"

namespace slidestop::test {

/// Lets the computers go on until a person is needed.
inline void let_computers_play(AppDriver& driver) {
  while (driver.board().session().waits_for() == session::Session::Wait::pace) {
    driver.run([&](app::App&) { driver.board().command({session::Command::Verb::proceed}); });
  }
}

inline void take(AppDriver& driver, const Action& action) {
  driver.run([&](app::App&) { driver.board().command({session::Command::Verb::choose, action}); });
  let_computers_play(driver);
}

inline void take(AppDriver& driver, std::string_view actions) {
  const auto parsed = parse_actions(driver.app.game(), actions);
  for (const Action& action : *parsed) take(driver, action);
}

inline void next(AppDriver& driver) {
  driver.run([&](app::App& app) { driver.board().next(app); });
}

/// A clean game of Slide-5 that the first player has won.
inline Record won_game(std::string_view players, std::uint64_t id) {
  Record game = record_of(Game::slide5, "start then 1 3 1 3 1 3 1 3 1", players);
  game.id = id;
  game.started = game.ended = static_cast<std::int64_t>(id);
  return game;
}

inline app::Launch at_title(Game game, const std::vector<std::string>& names = {}) {
  return {.game = game, .household = household_of(names), .may_ask_who = !names.empty()};
}

inline app::Launch on_board(const Record& game) {
  return {.game = game.history.game(), .opened = game};
}

}  // namespace slidestop::test
