// The title, and the menus about a game on the board or on the disk.

#include <fmt/format.h>

#include "menus/menus.hpp"
#include "replay.hpp"
#include "table/contest.hpp"
#include "windows/windows.hpp"

namespace slidestop::controller {
namespace {

Row settings_row() {
  return button("Settings", "Colours, animation, the coach and more.",
                [](App& app) { app.open(MenuKind::settings); });
}

Row past_games_row() {
  return button("Past games", "Go on with a game, replay it or review it.", open_game_list);
}

Row review_row() {
  return closing_button("Review with the coach", "See where the game turned, and try again.",
                        [](App& app) { open_review(app, app.table().record); });
}

Row title_row() {
  return button("Title screen", "Lessons, puzzles and past games are there.", leave_for_title);
}

Row opening_row(std::string label, std::string help, const std::string& path, Opening opening) {
  return closing_button(std::move(label), std::move(help), [path, opening](App& app) {
    app.emit(OpenGame{path, opening});
  });
}

}  // namespace

Menu title_menu(const Model& model) {
  Menu menu{std::string(title_of(model.game)),
            model.game == Game::slide5 ? "Push, slide, and get five in a row."
                                       : "Roll the dice and climb. But know when to stop!"};
  if (const auto& game = model.unfinished) {
    menu.rows.push_back(opening_row("Continue", fmt::format("{}, {}", game->players, game->when),
                                    game->path, Opening::play));
  }
  menu.rows.push_back(
      button("New game", "Play with friends, or against the computer.", open_setup));
  menu.rows.push_back(button("Learn to play", "Short lessons on the real board.",
                             [](App& app) { app.open(MenuKind::lessons); }));
  if (model.is_newcomer && model.achievements.empty()) menu.rows.back().value = "New? Start here!";
  menu.rows.push_back(
      button("Puzzles", "From easy to hard, and a new challenge every day.", [](App& app) {
        app.emit(LoadPuzzles{});
        app.open(MenuKind::puzzles);
      }));
  menu.rows.push_back(past_games_row());
  menu.rows.push_back(button("Statistics", "Everyone's wins and streaks.",
                             [](App& app) { app.emit(LoadStatistics{}); }));
  menu.rows.push_back(settings_row());
  if (model.game == Game::slide5) {
    menu.rows.push_back(
        button("Solve the game", "Build the table that makes the computer perfect.", open_solver));
  }
  menu.rows.push_back(button("Quit", "Goodbye!", ask_to_quit));
  return menu;
}

Menu game_menu(const Model& model) {
  const bool finished = std::get<Table>(model.screen()).record.is_finished();
  return {.title = "Menu",
          .rows = {closing_button("Back to the game", ""),
                   closing_button(
                       "New game",
                       finished ? "Choose the players." : "This one is kept under Past games.",
                       open_setup),
                   closing_button("Replay this game", "Step through it, and play on from anywhere.",
                                  [](App& app) { open_replay(app, app.table().record); }),
                   review_row(),
                   closing_button("Save a copy", "As a text file, wherever you like.",
                                  [](App& app) { ask_where_to_copy(app, app.table().record); }),
                   past_games_row(), settings_row(), title_row(),
                   closing_button("Quit", "Goodbye!", ask_to_quit)}};
}

Menu game_over_menu(const Model& model) {
  const char* const again = model.game == Game::slide5 ? "Play again. The other player goes first."
                                                       : "Play again, with new dice.";
  return {.title = std::get<Table>(model.screen()).record.verdict(),
          .rows = {button("Rematch", again, start_rematch), review_row(),
                   closing_button("New game", "Choose the players.", open_setup), title_row()}};
}

Menu saved_game_menu(const Model& model) {
  const auto is_list = [](const Layer& layer) { return std::holds_alternative<GameList>(layer); };
  const auto& list =
      std::get<GameList>(*std::find_if(model.layers.rbegin(), model.layers.rend(), is_list));
  const SavedGame& game = list.games->at(list.cursor);
  Menu menu{game.when, fmt::format("{}\n{}", game.players, game.result)};
  if (!game.finished) {
    menu.rows.push_back(
        opening_row("Continue", "Play on from where it stopped.", game.path, Opening::play));
  }
  menu.rows.insert(
      menu.rows.end(),
      {opening_row("Replay", "Step through it, and play on from anywhere.", game.path,
                   Opening::replay),
       opening_row("Review with the coach", "See where the game turned, and try again.", game.path,
                   Opening::review),
       opening_row("Save a copy", "As a text file, wherever you like.", game.path, Opening::copy)});
  return menu;
}

}  // namespace slidestop::controller
