// The ladder of rivals, and starting games against them.

#include "menus.hpp"
#include "session/new_game.hpp"

namespace slidestop::app {
namespace {

/// The player moves first in their first game, and then in every other game.
void start_rival_game(App& app, int rung, const session::Career& career, const Phrase& note = {}) {
  const bool goes_first = career.tally.played % 2 == 0;
  start_game_with_note(
      app,
      app.library().with_dice(session::rival_game(app.game(), career.person, rung, goes_first, 0)),
      note);
}

Menu ladder_menu(const App& app, const session::Career& career) {
  Menu menu{phrase("{game}: rivals", {{"game", app.game_module().narrator.title()}}),
            phrase("{name}: {stars} of {all} stars", {{"name", shown_name(own_seat(app))},
                                                      {"stars", career.star_count()},
                                                      {"all", 3 * rival_count}}),
            {},
            Menu::Form::ladder,
            career.next_rung};
  for (int rung = 0; rung < rival_count; ++rung) {
    Row row = rival_row(app, rung, career);
    if (row.look.dim) {
      row.help = phrase("Beat {rival} to meet {next}.",
                        {{"rival", rival_name(rung - 1)}, {"next", rival_name(rung)}});
      row.choose = [help = row.help](App& task_app) { task_app.hint(help); };
    } else if (rung == career.next_rung && rung + 1 < rival_count) {
      row.help += phrase("Win, and you meet {next}.", {{"next", rival_name(rung + 1)}});
    }
    menu.rows.push_back(row);
  }
  menu.shortcuts = {{U'f', "fair", phrase("fair game"),
                     phrase("play a rival who is about as good as you"), play_fair_game}};
  return menu;
}

}  // namespace

Row rival_row(const App& app, int rung, const session::Career& career) {
  const session::Stars& stars = career.stars.at(rung);
  Row row{rival_name(rung), app.game_module().narrator.rival_style(rung),
          [rung](App& task_app) { play_rival(task_app, rung); }};
  row.look.portrait = rival_ids.at(rung);
  row.look.goals = {{phrase("Win a game"), stars.won},
                    {phrase("Win with no help"), stars.won_unaided},
                    {phrase("Win two in a row"), stars.won_twice_running}};
  row.look.dim = rung > career.next_rung && !stars.won;
  return row;
}

void open_ladder(App& app) {
  app.library().with_games([](App& task_app) {
    open_menu(task_app, [career = own_career(task_app)](const App& menu_app) {
      return ladder_menu(menu_app, career);
    });
  });
}

void play_rival(App& app, int rung) { play_rival_as(app, app.preferences().profile(), rung); }

void play_rival_as(App& app, const session::Profile& player, int rung) {
  app.library().with_games([player, rung](App& task_app) {
    start_rival_game(task_app, rung, career_of(task_app, player));
  });
}

void play_next_rival(App& app) {
  app.library().with_games([](App& task_app) {
    const session::Career career = own_career(task_app);
    start_rival_game(task_app, career.next_rung, career);
  });
}

void play_fair_game(App& app) {
  app.library().with_games([](App& task_app) {
    const session::Career career = own_career(task_app);
    const int rung = session::fair_rung(career, task_app.game_module().tutor);
    start_rival_game(
        task_app, rung, career,
        phrase("{rival} should be a fair match for you.", {{"rival", rival_name(rung)}}));
  });
}

}  // namespace slidestop::app
