#pragma once

#include <doctest/doctest.h>

#include <algorithm>

#include "app/boards/board.hpp"
#include "app/core/page.hpp"
#include "fake_services.hpp"
#include "games.hpp"

namespace slidestop::test {

/// A game from `--position` and `--players`.
inline Record record_of(Game game, std::string_view position,
                        std::string_view players = "Ada,Ben") {
  return {
      .history = *parse_history(game, position), .seats = *parse_seats(game, players), .seed = 7};
}

/// Both games' menus over a fake outside.
class AppDriver {
 public:
  explicit AppDriver(app::Launch launch, const std::vector<Record>& saved = {})
      : app(outside, installed_games(), std::move(launch)) {
    outside.games = saved;
    app.begin();
    outside.serve(app);
  }

  void run(const app::Deed& deed) {
    app.run(deed);
    outside.serve(app);
  }

  template <typename Wanted>
  Wanted& top() const {
    auto* const layer = dynamic_cast<Wanted*>(&app.layers().top());
    REQUIRE(layer != nullptr);
    return *layer;
  }
  const app::Menu& menu() const { return top<app::MenuLayer>().menu(); }

  /// The board that is in sight, even under a window.
  app::Board& board() const {
    auto* const layer = dynamic_cast<app::Board*>(&app.layers().screen());
    REQUIRE(layer != nullptr);
    return *layer;
  }
  const Record& record() const { return board().record(); }

  /// The place of the row with that English label, or -1.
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
    run([&](app::App&) { top<app::Entry>().submit(app, text); });
  }

  void shortcut(std::string_view word) {
    for (const app::Shortcut& shortcut : app.shortcuts()) {
      if (shortcut.word == word) return run(shortcut.act);
    }
    FAIL("There is no shortcut ", word);
  }

  FakeOutside outside;
  app::App app;
};

}  // namespace slidestop::test
