// The shortcuts that are available on every screen.

#include <algorithm>

#include "app/boards/board.hpp"
#include "menus/menus.hpp"

namespace slidestop::app {
namespace {

/// These have a word but no key. The full-screen front end reaches them through its menus.
Shortcuts navigation_commands() {
  const auto command = [](std::string_view word, const Phrase& meaning, void (*go)(App&)) {
    return Shortcut{0, word, {}, meaning, [go](App& app) {
                      app.layers().close_windows();
                      go(app);
                    }};
  };
  return {command("menu", phrase("go to the title menu"), [](App& app) { app.return_to_title(); }),
          command("new", phrase("set up a new game"), open_setup),
          command("host", phrase("host a game for someone on another machine"),
                  [](App& app) { open_table_setup(app, nullptr); }),
          command("join", phrase("join a game on another machine"), open_join),
          command("rivals", phrase("climb the ladder of rivals"), open_ladder),
          command("fair", phrase("play a rival who is about as good as you"), play_fair_game),
          command("learn", phrase("take a lesson"), open_lessons),
          command("puzzle", phrase("solve a puzzle"), open_puzzles),
          command("daily", phrase("try today's challenges"), open_daily),
          command("analyse", phrase("open the analysis board"), open_blank_analysis),
          command("review", phrase("review your last game with the coach"), review_last_game),
          command("rematch", phrase("play your last game's players again"), rematch_last_game),
          command("games", phrase("list past games"), open_past_games),
          command("import", phrase("add a game that was played elsewhere"), ask_for_game_to_import),
          command("stats", phrase("show statistics"), show_statistics),
          command("habits", phrase("see which mistakes cost you most"), open_habits),
          command("badges", phrase("show your badges"), show_badges),
          command("profile", phrase("say who is playing"), ask_who_is_playing),
          command("settings", phrase("change the settings"), open_settings)};
}

class QuitDialog final : public MenuLayer {
 public:
  using MenuLayer::MenuLayer;
};

bool has_chosen_game(const App& app) {
  return std::ranges::any_of(app.layers(), [](const auto& layer) {
    const auto* const menu = dynamic_cast<MenuLayer*>(layer.get());
    return menu != nullptr && menu->menu().form == Menu::Form::title;
  });
}

}  // namespace

Shortcuts global_shortcuts(const App& app) {
  Shortcuts all;
  if (has_chosen_game(app)) {
    if (app.is_line_by_line()) all = navigation_commands();
    if (dynamic_cast<PageLayer*>(&app.layers().top()) == nullptr) {
      all.push_back({U'r', "rules", phrase("rules"), phrase("read the rules"), show_rules});
    }
  }
  const bool is_on_board = dynamic_cast<BoardLayer*>(&app.layers().top()) != nullptr;
  if (has_chosen_game(app) && (app.is_line_by_line() || is_on_board)) {
    for (const Guide& guide : app.game_module().narrator.guides()) {
      if (guide.key == 0 && !app.is_line_by_line()) continue;
      all.push_back(
          {is_on_board ? guide.key : 0, guide.word, {}, guide.meaning, [guide](App& task_app) {
             show_page(task_app, guide.title, guide.page());
           }});
    }
  }
  all.push_back({U'q', "quit", phrase("quit"), phrase("quit"), ask_to_quit});
  return all;
}

void show_rules(App& app) {
  const Narrator& narrator = app.game_module().narrator;
  std::vector<Block> rules = narrator.rules();
  if (!app.is_line_by_line())
    std::erase_if(rules, [](const Block& block) { return block.is_for_ear; });
  app.layers()
      .open<PageLayer>(phrase("How to play {game}", {{"game", narrator.title()}}), rules)
      .is_deck = true;
}

void ask_to_quit(App& app) {
  if (dynamic_cast<QuitDialog*>(&app.layers().top()) != nullptr) return;

  Phrase text;
  for (const auto& layer : app.layers()) {
    const auto* const board = dynamic_cast<BoardLayer*>(layer.get());
    if (board == nullptr || !board->is_game()) continue;
    if (board->session().is_over() || board->record().history.size() == 0) continue;
    text = app.library().saving_problem().empty()
               ? phrase("Your game is saved. Continue brings it back.")
               : app.library().saving_problem();
  }
  app.layers().open<QuitDialog>([text](const App&) {
    return yes_or_no_menu(phrase("Quit?"), text, phrase("No, stay"), phrase("Yes, quit"),
                          [](App& task_app) { task_app.quit(); });
  });
}

}  // namespace slidestop::app
