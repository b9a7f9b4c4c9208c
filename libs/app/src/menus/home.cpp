// The game chooser, and each game's home screen.

#include <fmt/format.h>

#include <algorithm>

#include "menus.hpp"
#include "rules/rivals.hpp"
#include "session/challenges.hpp"

namespace slidestop::app {
namespace {

Row game_row(const App& app, Game game, const Phrase& label) {
  Row row{label, app.module_of(game).narrator.tagline(), [game](App& task_app) {
            task_app.preferences().change_settings(
                [game](session::Settings& settings) { settings.game = game; });
            task_app.enter(game);
          }};
  row.look.game = game;
  return row;
}

Game other_game(const App& app) {
  return all_games.at((static_cast<std::size_t>(app.game()) + 1) % all_games.size());
}

Row other_game_row(const App& app) {
  const Game other = other_game(app);
  return game_row(app, other,
                  phrase("Play {game}", {{"game", app.module_of(other).narrator.title()}}));
}

Shortcut profile_shortcut() {
  return {U'p', "profile", phrase("player"), phrase("say who is playing"), ask_who_is_playing};
}

/// A new player goes straight to the first lesson.
Row learn_row(bool is_newcomer) {
  Row row{phrase("Learn to play"), phrase("Short lessons on the real board."), open_lessons};
  if (!is_newcomer) return row;
  row.help = phrase("New? Start here!") + row.help;
  row.choose = [](App& app) { start_lesson(app, 0); };
  return row;
}

Row puzzles_row() {
  return {phrase("Puzzles"), phrase("Easy to hard, and new challenges every day."), open_puzzles};
}

Row new_game_row() {
  return {phrase("New game"), phrase("Play with friends, or against any computer."), open_setup};
}

Row ladder_row() {
  return {phrase("Play a rival"), phrase("Ten animals to beat, from a mouse to an owl."),
          open_ladder};
}

void open_play_together(App& app) {
  Menu menu{phrase("Play together"), {}, host_and_join_rows(), Menu::Form::panel};
  menu.rows.insert(menu.rows.begin(), new_game_row());
  open_menu(app, menu);
}

/// Null until the saved games have been read.
const session::Career* loaded_career(const App& app) {
  const std::vector<session::PlayerProgress>& progress = app.library().progress();
  return progress.empty() ? nullptr : &progress.at(static_cast<std::size_t>(app.game())).career;
}

Row next_rival_row(const App& app) {
  const session::Career* const career = loaded_career(app);
  if (career == nullptr) return {phrase("Play"), {}, play_next_rival};
  return {phrase("Play {rival}", {{"rival", rival_name(career->next_rung)}}),
          app.game_module().narrator.rival_style(career->next_rung), play_next_rival};
}

/// Today's challenges, and the badge that is nearest.
std::vector<Row> goal_rows(const App& app, const session::Career& career) {
  std::vector<Row> rows{daily_puzzles_row(app)};
  rows.front().look.section = phrase("Today");
  if (has_daily_game(app.game())) rows.push_back(daily_dice_row(app, career));
  const std::vector<session::Badge> badges = session::badges_for(app.library().progress());
  if (const session::Badge* const badge = session::next_badge(badges)) {
    rows.push_back({badge->name, badge->how, show_badges,
                    verbatim(fmt::format("{}/{}", badge->have, badge->need))});
    rows.back().look.section = phrase("Next badge");
  }
  return rows;
}

void add_entries(const App& app, const Row& learn, Menu& menu) {
  menu.rows.insert(
      menu.rows.end(),
      {next_rival_row(app),
       {phrase("Play together"), phrase("Play with friends, or against any computer."),
        open_play_together},
       learn,
       puzzles_row(),
       {phrase("Me"), phrase("Your games, your badges, and the settings."), open_my_games}});
  HomeProgress home{.entries = static_cast<int>(menu.rows.size())};
  if (const session::Career* const career = loaded_career(app)) {
    for (int rung = 0; rung < rival_count; ++rung)
      home.rivals.push_back(rival_row(app, rung, *career));
    home.next_rung = career->next_rung;
    home.stars = career->star_count();
    for (const Row& row : goal_rows(app, *career)) menu.rows.push_back(row);
  }
  menu.rows.push_back(ladder_row());
  menu.content = home;
}

/// Line by line, a deeper menu costs more than a longer list, and the picture becomes sentences.
void add_listed_entries(const App& app, const Row& learn, Menu& menu) {
  menu.rows.insert(
      menu.rows.end(),
      {ladder_row(),
       new_game_row(),
       {phrase("Host or join"), phrase("Play with someone on another machine."), open_host_or_join},
       learn,
       puzzles_row(),
       {phrase("My games"), phrase("Past games, statistics, badges and habits."), open_my_games},
       settings_row(),
       other_game_row(app)});
  const session::Career* const career = loaded_career(app);
  if (career == nullptr || (career->tally.played == 0 && app.library().done().empty())) return;
  menu.text += phrase("Stars on the ladder: {stars} of {all}.",
                      {{"stars", career->star_count()}, {"all", 3 * rival_count}}) +
               phrase("Your next rival is {rival}.", {{"rival", rival_name(career->next_rung)}});
  for (const Row& row : goal_rows(app, *career)) {
    if (row.value.empty()) continue;
    const Phrase state = comma_list(std::vector{row.label, row.value});
    const Phrase& section = row.look.section.empty() ? phrase("Today") : row.look.section;
    menu.text += phrase("{row}: {cells}.", {{"row", section}, {"cells", state}});
  }
}

Shortcuts home_shortcuts(const App& app) {
  Shortcuts all{
      {U'g', "switch", app.module_of(other_game(app)).narrator.title(),
       phrase("go to the next game"), other_game_row(app).choose},
      profile_shortcut(),
      {U'f', "fair", {}, phrase("play a rival who is about as good as you"), play_fair_game},
      {U'o',
       "host",
       {},
       phrase("host a game for someone on another machine"),
       [](App& task_app) { open_table_setup(task_app, nullptr); }},
      {U'j', "join", {}, phrase("join a game on another machine"), open_join},
      {U'a', "analyse", {}, phrase("open the analysis board"), open_blank_analysis}};
  if (app.is_line_by_line()) return all;
  all.insert(all.end(), {{U'l', "rivals", {}, phrase("climb the ladder of rivals"), open_ladder},
                         {U'n', "new", {}, phrase("set up a new game"), open_setup},
                         {U's', "settings", {}, phrase("change the settings"), open_settings}});
  return all;
}

}  // namespace

Row home_row() {
  return {phrase("Home"), phrase("Rivals, lessons, puzzles and past games are there."),
          [](App& app) { app.return_to_title(); }};
}

Row settings_row() {
  return {phrase("Settings"), phrase("Colours, animation, the coach and more."), open_settings};
}

Row continue_row(const session::Summary& game) {
  return {phrase("Continue"),
          phrase("{players} ({when})",
                 {{"players", all_of(player_names(game.seats))}, {"when", game.when}}),
          [path = game.path](App& app) { continue_game(app, path); }};
}

Menu game_chooser_menu(const App& app) {
  Menu menu{
      verbatim("Slide & Stop"), phrase("Which game shall we play?"), {}, Menu::Form::game_chooser};
  for (const Game game : all_games) {
    menu.rows.push_back(game_row(app, game, app.module_of(game).narrator.title()));
    if (game == app.preferences().settings().game)
      menu.default_row = static_cast<int>(menu.rows.size()) - 1;
    menu.rows.back().key = U'0' + static_cast<char32_t>(menu.rows.size());
  }
  menu.rows.push_back(settings_row());
  menu.shortcuts = {profile_shortcut()};
  return menu;
}

Menu home_menu(const App& app) {
  const Narrator& narrator = app.game_module().narrator;
  const ResumeInfo resume_info =
      app.library().resume_info().value_or(ResumeInfo{.has_games = true});
  const session::Achievements done = app.library().done();
  Menu menu{narrator.title(),
            app.is_line_by_line() ? narrator.tagline() : Phrase(),
            {},
            Menu::Form::title};
  if (resume_info.problem) {
    menu.text = phrase("The last game cannot be opened: {cause}. That file is left as it is.",
                       {{"cause", resume_info.problem->why()}});
  }

  if (resume_info.unfinished) {
    menu.rows.push_back(continue_row(*resume_info.unfinished));
    const auto plays_it = [&](const session::Profile& member) {
      return has_seat_in(member, *resume_info.unfinished);
    };
    const bool is_someone_elses =
        !plays_it(app.preferences().profile()) &&
        std::ranges::any_of(app.preferences().household().members(), plays_it);
    menu.default_row = is_someone_elses ? 1 : 0;
  }
  const Row learn = learn_row(!resume_info.has_games && done.empty());
  app.is_line_by_line() ? add_listed_entries(app, learn, menu) : add_entries(app, learn, menu);
  if (!resume_info.has_games && session::next_lesson(app.game_module().tutor, done, 1)) {
    menu.default_row = static_cast<int>(std::ranges::find(menu.rows, learn.label, &Row::label) -
                                        menu.rows.begin());
  }
  menu.shortcuts = home_shortcuts(app);
  return menu;
}

}  // namespace slidestop::app
