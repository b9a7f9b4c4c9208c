// The menu that Esc opens during a game.

#include <algorithm>

#include "boards/game_board.hpp"
#include "menus/menus.hpp"

namespace slidestop::app {
namespace {

Row review_row(const GameBoard& board) {
  return closing_row(phrase("Review with the coach"),
                     board.session().is_over()
                         ? phrase("See where the game turned, and try again.")
                         : phrase("See how it has gone so far. This counts as help."),
                     [&board](App& app) { open_review(app, board.record()); });
}

}  // namespace

void open_game_menu(App& app, GameBoard& board) {
  open_menu(app, [&board](const App& menu_app) {
    const bool is_over = board.session().is_over();
    Menu menu{phrase("Menu")};
    menu.rows = {
        closing_row(phrase("Back to the game"), {}),
        closing_row(
            phrase("New game"),
            is_over ? phrase("Choose the players.") : phrase("This one is kept under Past games."),
            open_setup),
        closing_row(phrase("Replay this game"),
                    phrase("Step through it, and play on from anywhere."),
                    [&board](App& task_app) { open_replay(task_app, board.record()); }),
        review_row(board),
        closing_row(phrase("Save a copy"), phrase("As a text file, wherever you like."),
                    [&board](App& task_app) { ask_where_to_copy(task_app, board.record()); }),
        closing_row(phrase("Past games"), phrase("Go on with a game, replay it or review it."),
                    open_past_games),
        settings_row(),
        home_row()};
    // On the full screen the way out is one arrow away. Line by line, any row is one number away.
    if (!menu_app.is_line_by_line())
      std::rotate(menu.rows.begin() + 1, menu.rows.end() - 1, menu.rows.end());
    for (Row& row : board.extra_rows()) menu.rows.push_back(std::move(row));
    if (board.session().waits_for() == session::Session::Wait::person) {
      menu.rows.push_back(
          closing_row(phrase("Resign"), phrase("Give this game up."),
                      [&board](App&) { board.command({session::Command::Verb::resign}); }));
    }
    menu.rows.push_back(closing_row(phrase("Quit"), phrase("Goodbye!"), ask_to_quit));
    return menu;
  });
}

}  // namespace slidestop::app
