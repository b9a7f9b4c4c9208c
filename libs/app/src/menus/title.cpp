// The game chooser, and each game's title screen.

#include <algorithm>

#include "menus.hpp"
#include "session/challenges.hpp"

namespace slidestop::app {
namespace {

/// More rows would be hard to scan.
constexpr std::size_t max_title_rows = 8;

Row game_row(const App& app, Game game, const Phrase& label) {
  Row row{label, app.module_of(game).narrator.tagline(), [game](App& task_app) {
            task_app.preferences().change_settings(
                [game](session::Settings& settings) { settings.game = game; });
            task_app.enter(game);
          }};
  row.look.game = game;
  return row;
}

/// Switching games always has a key. It also gets a row if there is space.
void add_other_game(const App& app, Menu& menu) {
  const Game other = all_games.at((static_cast<std::size_t>(app.game()) + 1) % all_games.size());
  const Phrase name = app.module_of(other).narrator.title();
  const Row row = game_row(app, other, phrase("Play {game}", {{"game", name}}));
  const bool has_room = menu.rows.size() < max_title_rows || app.is_line_by_line();
  if (has_room) menu.rows.push_back(row);
  menu.shortcuts.insert(menu.shortcuts.begin(), {U'g', "switch", has_room ? Phrase() : name,
                                                 phrase("go to the next game"), row.choose});
}

Row settings_row() {
  return {phrase("Settings"), phrase("Colours, animation, the coach and more."), open_settings};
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

}  // namespace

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

Menu title_menu(const App& app) {
  const Narrator& narrator = app.game_module().narrator;
  const ResumeInfo resume_info =
      app.library().resume_info().value_or(ResumeInfo{.has_games = true});
  const session::Achievements done = app.library().done();
  Menu menu{narrator.title(), narrator.tagline(), {}, Menu::Form::title};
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
  menu.rows.push_back({phrase("Play a rival"),
                       phrase("Ten animals to beat, from a mouse to an owl."), open_ladder});
  menu.rows.push_back(
      {phrase("New game"), phrase("Play with friends, or against any computer."), open_setup});
  menu.rows.push_back({phrase("Host or join"), phrase("Play with someone on another computer."),
                       open_host_or_join});
  if (!resume_info.has_games && session::next_lesson(app.game_module().tutor, done, 1)) {
    menu.default_row = static_cast<int>(menu.rows.size());
  }
  menu.rows.push_back(learn_row(!resume_info.has_games && done.empty()));
  menu.rows.push_back(
      {phrase("Puzzles"), phrase("Easy to hard, and new challenges every day."), open_puzzles});
  menu.rows.push_back(
      {phrase("My games"), phrase("Past games, statistics, badges and habits."), open_my_games});
  menu.rows.push_back(settings_row());

  menu.shortcuts = {
      {U'f', "fair", phrase("fair game"), phrase("play a rival who is about as good as you"),
       play_fair_game},
      {U'o',
       "host",
       {},
       phrase("host a game for someone on another computer"),
       [](App& task_app) { open_table_setup(task_app, nullptr); }},
      {U'j', "join", {}, phrase("join a game on another computer"), open_join},
      {U'a', "analyse", phrase("analysis"), phrase("open the analysis board"), open_blank_analysis},
      profile_shortcut()};
  add_other_game(app, menu);
  return menu;
}

}  // namespace slidestop::app
