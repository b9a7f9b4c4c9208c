// Adding a game that was played elsewhere to the past games.

#include "session/importing.hpp"

#include <algorithm>

#include "app/core/page.hpp"
#include "menus.hpp"
#include "rules/record_text.hpp"

namespace slidestop::app {
namespace {

void save_and_review(App& app, const Record& game) {
  const Record record = session::as_imported(game, app.services().now());
  const bool is_new =
      session::find_saved_copy(game, app.library().games(), app.game_module().tutor) == nullptr;
  if (is_new) {
    app.services().save(record);
    app.services().release_game(record.id);
  }
  open_review(app, record);
  app.hint(is_new ? phrase("The game is kept under Past games.")
                  : phrase("That game is under Past games already."));
}

Menu own_seat_menu(const Record& game) {
  Menu menu{phrase("Which player were you?"),
            phrase("The game will count toward your habits, but earns no stars.")};
  for (std::size_t player = 0; player < game.seats.size(); ++player) {
    if (!game.seats[player].is_person()) continue;
    menu.rows.push_back(closing_row(shown_name(game.seats[player]), {}, [game, player](App& app) {
      Record named = game;
      const Seat own = own_seat(app);
      named.seats[player] = {own.name, own.occupant, game.seats[player].color};
      make_names_unique(named.seats);
      save_and_review(app, named);
    }));
  }
  menu.rows.push_back(
      closing_row(phrase("I did not play"), {}, [game](App& app) { save_and_review(app, game); }));
  return menu;
}

}  // namespace

void import_game(App& app, const Record& game) {
  if (game.history.size() == 0)
    return app.hint(phrase("Nothing has been played on this board yet."));
  app.library().with_games([game](App& task_app) {
    const session::Profile own = task_app.preferences().profile();
    const bool is_named = std::ranges::any_of(task_app.library().identified(game).seats,
                                              [&](const Seat& seat) { return own.sits_in(seat); });
    const bool is_saved = session::find_saved_copy(game, task_app.library().games(),
                                                   task_app.game_module().tutor) != nullptr;
    if (is_named || is_saved || !game.has_person()) return save_and_review(task_app, game);
    open_menu(task_app, own_seat_menu(game));
  });
}

void ask_for_game_to_import(App& app) {
  const TextEntry::Accept accept = [](App& task_app, const std::string& text) -> Result<> {
    const auto loaded = parse_game_text(task_app.game(), text);
    if (!loaded) return loaded.error();
    if (loaded->problem) return *loaded->problem;
    if (loaded->value.history.size() == 0) {
      return failure(ErrorKind::bad_text, phrase("that is a position, with no moves to study"));
    }
    task_app.layers().close(task_app.layers().top());
    import_game(task_app, loaded->value);
    return {};
  };
  app.layers()
      .open<TextEntry>(phrase("Add a game"), phrase("Type or paste the moves of a game."), "",
                       accept)
      .takes_game = true;
}

}  // namespace slidestop::app
