// The list of past games, and what can be done with one.

#include "menus.hpp"
#include "session/new_game.hpp"

namespace slidestop::app {
namespace {

using UseRecord = std::function<void(App&, const Record&)>;

/// Line by line, a long list would scroll its own beginning away.
int games_on_a_page(const App& app) { return app.is_line_by_line() ? 10 : 100; }

void with_saved_game(App& app, const std::string& path, bool to_play_on, const UseRecord& use) {
  app.services().open_game(app.game(), path, to_play_on,
                           app.expecting<Result<Opened>>(
                               [use, game = app.game()](App& read, const Result<Opened>& opened) {
                                 if (read.game() != game) return;
                                 if (!opened) {
                                   return show_notice(read, phrase("That game cannot be opened"),
                                                      as_sentence(opened.error().why()));
                                 }
                                 use(read, opened->record);
                                 if (!opened->warning.empty())
                                   show_notice(read, phrase("About this game"), opened->warning);
                               }));
}

void with_last_finished_game(App& app, const UseRecord& use) {
  app.library().with_games([use](App& ready) {
    for (const session::Summary& game : ready.library().games()) {
      if (game.game != ready.game() || !game.finished) continue;
      return with_saved_game(ready, game.path, false, use);
    }
    ready.hint(phrase("There is no finished game yet."));
  });
}

Phrase result_of(const session::Summary& game) {
  if (game.seats.empty()) return phrase("cannot be read");
  if (!game.finished) return phrase("not finished");
  return session::outcome_of(game);
}

/// An unfinished game goes on the board first, where it can be told that it has had help.
Row looking_row(const Phrase& label, const Phrase& help, const session::Summary& game,
                const UseRecord& look) {
  return closing_row(label, help, [path = game.path, goes_on = !game.finished, look](App& app) {
    if (goes_on) app.return_to_title();
    with_saved_game(app, path, goes_on, [goes_on, look](App& read, const Record& record) {
      if (goes_on) start_game(read, record);
      look(read, record);
    });
  });
}

Menu saved_game_menu(const session::Summary& game) {
  Menu menu{verbatim(game.when)};
  if (!game.seats.empty()) {
    menu.text = as_sentence(comma_list(player_names(game.seats))) + as_sentence(result_of(game));
  }
  if (game.credit == session::Credit::practice) menu.text += phrase("It is a practice game.");
  if (game.problem) menu.text += as_sentence(game.problem->why());
  if (game.can_go_on()) {
    menu.rows.push_back({phrase("Continue"), phrase("Play on from where it stopped."),
                         [path = game.path](App& app) { continue_game(app, path); }});
  }
  if (!game.seats.empty()) {
    menu.rows.push_back(looking_row(phrase("Replay"),
                                    phrase("Step through it, and play on from anywhere."), game,
                                    open_replay));
    menu.rows.push_back(
        looking_row(phrase("Review with the coach"),
                    game.finished ? phrase("See where the game turned, and try again.")
                                  : phrase("See how it has gone so far. This counts as help."),
                    game, open_review));
    menu.rows.push_back(
        looking_row(phrase("Analysis board"), phrase("See how good each move is, and try others."),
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
      menu.rows.push_back(closing_row(phrase("Older games"), {}, [next = number - 1](App& chosen) {
        open_games_from(chosen, next);
      }));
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
  open_menu(app, [](const App& shown) {
    Menu menu{phrase("My games"), {}, {}, Menu::Form::panel};
    menu.rows = {
        {phrase("Past games"), phrase("Go on with a game, replay it or review it."),
         open_past_games},
        {phrase("Statistics"), phrase("Everyone's wins, and how you are getting on."),
         show_statistics},
        {phrase("Badges"), phrase("What you have earned, and what is still to come."), show_badges},
        {phrase("Habits"), phrase("Which mistakes cost you most."), open_habits},
        {phrase("My profile"), phrase("Your name and your picture, or another player."),
         open_profile, shown_name(own_seat(shown))},
        closing_row(phrase("Back"), {})};
    menu.rows.front().look.portrait = portrait_of(shown, own_seat(shown));
    return menu;
  });
}

void open_past_games(App& app) {
  app.library().with_games([](App& ready) { open_games_from(ready, 0); });
}

void continue_game(App& app, const std::string& path) {
  // The game may be the one on the board, which must let go of its file first.
  app.return_to_title();
  with_saved_game(app, path, true, start_game);
}

void review_last_game(App& app) { with_last_finished_game(app, open_review); }

void rematch_last_game(App& app) {
  with_last_finished_game(app, [](App& read, const Record& last) {
    Record next = session::rematch_of(last, 0);
    // A saved game cannot call back a bot or someone far away.
    for (const Seat& seat : next.seats) {
      if (seat.kind() == SeatKind::bot || seat.kind() == SeatKind::remote) {
        return read.hint(phrase("{name} is not here to play again.", {{"name", shown_name(seat)}}));
      }
    }
    start_game(read, read.library().with_dice(std::move(next)));
  });
}

void ask_where_to_copy(App& app, const Record& record) {
  if (app.is_confined()) return app.hint(phrase("A guest cannot save files on this computer."));
  const auto on_saved = [](App& app_after, const Result<std::string>& path) {
    auto* const entry = dynamic_cast<TextEntry*>(&app_after.layers().top());
    if (!path) {
      const Phrase problem = as_sentence(path.error().why());
      if (entry == nullptr) return app_after.hint(problem);
      entry->problem = problem;
      return;
    }
    if (entry != nullptr) app_after.layers().close(*entry);
    show_notice(app_after, phrase("Saved"), phrase("The copy is in {path}", {{"path", *path}}));
  };
  ask_for_text(app, phrase("Save a copy"), phrase("Type a folder or a file name."), "~/",
               [record, on_saved](App& typed, const std::string& text) -> Result<> {
                 typed.services().save_copy(record, text,
                                            typed.expecting<Result<std::string>>(on_saved));
                 return {};
               });
}

}  // namespace slidestop::app
