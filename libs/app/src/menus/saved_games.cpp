// The list of past games, and the menu for each.

#include "menus.hpp"
#include "session/new_game.hpp"

namespace slidestop::app {
namespace {

using UseRecord = std::function<void(App&, const Record&)>;

/// In the plain front end, a long list would scroll off the screen.
int games_on_a_page(const App& app) { return app.is_line_by_line() ? 10 : 100; }

void with_saved_game(App& app, const std::string& path, bool to_play_on, const UseRecord& use) {
  app.services().open_game(
      app.game(), path, to_play_on,
      app.track_disk_task<Result<LoadedGame>>(
          [use, game = app.game()](App& reply_app, const Result<LoadedGame>& opened) {
            if (reply_app.game() != game) return;
            if (!opened) {
              return show_notice(reply_app, phrase("That game cannot be opened"),
                                 as_sentence(opened.error().why()));
            }
            use(reply_app, reply_app.library().identified(opened->record));
            if (!opened->warning.empty())
              show_notice(reply_app, phrase("About this game"), opened->warning);
          }));
}

void with_last_finished_game(App& app, const UseRecord& use) {
  app.library().with_games([use](App& task_app) {
    for (const session::Summary& game : task_app.library().games()) {
      if (game.game != task_app.game() || !game.finished ||
          game.source == session::Source::imported)
        continue;
      return with_saved_game(task_app, game.path, false, use);
    }
    task_app.hint(phrase("There is no finished game yet."));
  });
}

Phrase result_of(const session::Summary& game) {
  if (game.seats.empty()) return phrase("cannot be read");
  if (!game.finished) return phrase("not finished");
  return session::outcome_of(game);
}

/// A row that views a saved game. An unfinished game is opened first, so it can be marked as
/// helped.
Row view_row(const Phrase& label, const Phrase& help, const session::Summary& game,
             const UseRecord& look) {
  return closing_row(label, help,
                     [path = game.path, is_unfinished = game.is_resumable(), look](App& app) {
                       if (is_unfinished) app.return_to_title();
                       with_saved_game(app, path, is_unfinished,
                                       [is_unfinished, look](App& reply_app, const Record& record) {
                                         if (is_unfinished) start_game(reply_app, record);
                                         look(reply_app, record);
                                       });
                     });
}

Menu saved_game_menu(const session::Summary& game) {
  Menu menu{verbatim(game.when)};
  if (!game.seats.empty()) {
    menu.text = as_sentence(comma_list(player_names(game.seats))) + as_sentence(result_of(game));
  }
  if (game.source == session::Source::imported) {
    menu.text += phrase("It was played elsewhere.");
  } else if (game.credit == session::Credit::practice) {
    menu.text += phrase("It is a practice game.");
  }
  if (game.problem) menu.text += as_sentence(game.problem->why());
  if (game.is_resumable()) {
    menu.rows.push_back({phrase("Continue"), phrase("Play on from where it stopped."),
                         [path = game.path](App& app) { continue_game(app, path); }});
  }
  if (!game.seats.empty()) {
    menu.rows.push_back(view_row(phrase("Replay"),
                                 phrase("Step through it, and play on from anywhere."), game,
                                 open_replay));
    menu.rows.push_back(view_row(phrase("Review with the coach"),
                                 !game.is_resumable()
                                     ? phrase("See where the game turned, and try again.")
                                     : phrase("See how it has gone so far. This counts as help."),
                                 game, open_review));
    menu.rows.push_back(
        view_row(phrase("Analysis board"), phrase("See how good each move is, and try others."),
                 game, [](App& app, const Record& record) { open_analysis(app, record, 0); }));
    menu.rows.push_back(closing_row(
        phrase("Save a copy"), phrase("As a text file, wherever you like."),
        [path = game.path](App& app) { with_saved_game(app, path, false, ask_where_to_copy); }));
  }
  menu.rows.push_back(closing_row(phrase("Back"), {}));
  return menu;
}

Row past_game_row(const session::Summary& game) {
  Row row{
      game.seats.empty()
          ? verbatim(game.when)
          : phrase("{when}  {players}",
                   {{"when", game.when}, {"players", comma_list(player_names(game.seats))}}),
      game.problem ? as_sentence(game.problem->why()) : Phrase(),
      [game](App& app) { open_menu(app, [game](const App&) { return saved_game_menu(game); }); },
      result_of(game)};
  row.look.dim = game.seats.empty();
  return row;
}

void open_games_from(App& app, int first) {
  Menu menu{phrase("Past games")};
  int number = 0;
  for (const session::Summary& game : app.library().games()) {
    if (game.game != app.game() || number++ < first) continue;
    if (std::ssize(menu.rows) == games_on_a_page(app)) {
      menu.rows.push_back(
          closing_row(phrase("Older games"), {},
                      [next = number - 1](App& task_app) { open_games_from(task_app, next); }));
      break;
    }
    menu.rows.push_back(past_game_row(game));
  }
  if (menu.rows.empty()) menu.text = phrase("There are none yet. Every game is kept here.");
  menu.rows.push_back(closing_row(phrase("Back"), {}));
  open_menu(app, menu);
}

}  // namespace

void open_my_games(App& app) {
  open_menu(app, [](const App& menu_app) {
    Menu menu{phrase("Me"), {}, {}, Menu::Form::panel};
    menu.rows = {
        {phrase("Past games"), phrase("Go on with a game, replay it or review it."),
         open_past_games},
        {phrase("Statistics"), phrase("Everyone's wins, and how you are getting on."),
         show_statistics},
        {phrase("Badges"), phrase("What you have earned, and what is still to come."), show_badges},
        {phrase("Habits"), phrase("Which mistakes cost you most."), open_habits},
        {phrase("Add a game"), phrase("Study a game that was played elsewhere."),
         ask_for_game_to_import},
        {phrase("My profile"), phrase("Your name and your picture, or another player."),
         open_profile, shown_name(own_seat(menu_app))},
        settings_row(),
        closing_row(phrase("Back"), {})};
    menu.rows.front().look.portrait = portrait_of(menu_app, own_seat(menu_app));
    return menu;
  });
}

void open_past_games(App& app) {
  app.library().with_games([](App& task_app) { open_games_from(task_app, 0); });
}

void continue_game(App& app, const std::string& path) {
  // Close the board first: it may hold this game's file.
  app.return_to_title();
  with_saved_game(app, path, true, start_game);
}

void review_last_game(App& app) { with_last_finished_game(app, open_review); }

void rematch_last_game(App& app) {
  with_last_finished_game(app, [](App& reply_app, const Record& last) {
    Record next = session::rematch_of(last, 0);
    // A saved game cannot restart a bot or reconnect a remote player.
    for (const Seat& seat : next.seats) {
      if (seat.kind() == SeatKind::bot || seat.kind() == SeatKind::remote) {
        return reply_app.hint(
            phrase("{name} is not here to play again.", {{"name", shown_name(seat)}}));
      }
    }
    start_game(reply_app, reply_app.library().with_dice(std::move(next)));
  });
}

void ask_where_to_copy(App& app, const Record& record) {
  if (app.is_confined()) return app.hint(phrase("A guest cannot save files on this machine."));
  const auto on_saved = [](App& reply_app, const Result<std::string>& path) {
    auto* const entry = dynamic_cast<TextEntry*>(&reply_app.layers().top());
    if (!path) {
      const Phrase problem = as_sentence(path.error().why());
      if (entry == nullptr) return reply_app.hint(problem);
      entry->problem = problem;
      return;
    }
    if (entry != nullptr) reply_app.layers().close(*entry);
    show_notice(reply_app, phrase("Saved"), phrase("The copy is in {path}", {{"path", *path}}));
  };
  ask_for_text(app, phrase("Save a copy"), phrase("Type a folder or a file name."), "~/",
               [record, on_saved](App& task_app, const std::string& text) -> Result<> {
                 task_app.services().save_copy(
                     record, text, task_app.track_disk_task<Result<std::string>>(on_saved));
                 return {};
               });
}

}  // namespace slidestop::app
