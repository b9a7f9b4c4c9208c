#pragma once

#include <doctest/doctest.h>

#include <algorithm>

#include "app/boards/board.hpp"
#include "app/core/page.hpp"
#include "fake_services.hpp"
#include "games.hpp"
#include "support/people.hpp"

namespace slidestop::test {

/// A record like the one that `--position` and `--players` give.
inline Record record_of(Game game, std::string_view position,
                        std::string_view players = "Ada,Ben") {
  return {
      .history = *parse_history(game, position), .seats = *parse_seats(game, players), .seed = 7};
}

/// Drives an `App` with both games, over fake services.
class AppDriver {
 public:
  explicit AppDriver(const app::Launch& launch, const std::vector<Record>& saved = {})
      : app(services, installed_games(), launch) {
    services.household = launch.household;
    services.games = saved;
    app.begin();
    services.serve(app);
  }

  void run(const app::AppTask& task) {
    app.run(task);
    services.serve(app);
  }

  template <typename Wanted>
  Wanted& top() const {
    auto* const layer = dynamic_cast<Wanted*>(&app.layers().top());
    REQUIRE(layer != nullptr);
    return *layer;
  }
  const app::Menu& menu() const { return top<app::MenuLayer>().menu(); }

  /// The visible board, even if a window is over it.
  app::BoardLayer& board() const {
    auto* const layer = dynamic_cast<app::BoardLayer*>(&app.layers().screen());
    REQUIRE(layer != nullptr);
    return *layer;
  }
  const Record& record() const { return board().record(); }

  /// The index of the row with that English label, or -1.
  int find_row(std::string_view label) const {
    for (int index = 0; index < std::ssize(menu().rows); ++index) {
      if (menu().rows[index].label.english() == label) return index;
    }
    return -1;
  }
  const app::Row& row(std::string_view label) const { return menu().rows.at(find_row(label)); }

  void choose(std::string_view label) {
    CAPTURE(label);
    REQUIRE(find_row(label) >= 0);
    run([&](app::App&) { top<app::MenuLayer>().choose(app, find_row(label)); });
  }

  void submit(const std::string& text) {
    run([&](app::App&) { top<app::TextEntry>().submit(app, text); });
  }

  void shortcut(std::string_view word) {
    for (const app::Shortcut& shortcut : app.shortcuts()) {
      if (shortcut.word == word) return run(shortcut.act);
    }
    FAIL("There is no shortcut ", word);
  }

  FakeServices services;
  app::App app;
};

}  // namespace slidestop::test
