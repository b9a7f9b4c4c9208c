#include <algorithm>

#include "app/boards/board.hpp"
#include "menus/menus.hpp"
#include "menus/seat_choice.hpp"
#include "session/exercises.hpp"

namespace slidestop::app {
namespace {

/// Opens the menu that chooses the players for a game from this position.
void choose_players_to_play_on(App& app, const Record& explored) {
  const auto seating = std::make_shared<Seating>(Seating{explored.seats});
  open_menu(app, [seating, explored](const App& menu_app) {
    Menu menu{
        phrase("Play on from here"), phrase("It will be a practice game."), {}, Menu::Form::setup};
    for (int player = 0; player < std::ssize(seating->seats); ++player) {
      menu.rows.push_back(seat_row(menu_app, seating, player));
    }
    menu.default_row = static_cast<int>(menu.rows.size());
    menu.rows.push_back({phrase("Start"), {}, [seating, explored](App& task_app) {
                           Record game{.history = explored.history, .seats = seating->seats};
                           play_on_from(task_app, game, game.history.size());
                         }});
    return menu;
  });
}

class AnalysisBoard : public BoardLayer {
 public:
  AnalysisBoard(const session::Tutor& tutor, const Record& record, int actions)
      : BoardLayer(std::make_unique<session::AnalysisSession>(tutor, record, actions)),
        game_(record) {}

  Phrase caption(const App& /*app*/) const override { return phrase("Analysis board"); }
  void next(App& /*app*/) override { command({session::Command::Verb::undo}); }
  Phrase next_label(const App& /*app*/) const override { return phrase("step back"); }

  Shortcuts shortcuts(const App& app) override {
    using Verb = session::Command::Verb;
    Shortcuts all{{U'u', "undo", phrase("undo"), phrase("take back one move"),
                   [this](App&) { command({Verb::undo}); }},
                  {U'n', "redo", phrase("next"), phrase("play the next move of the line"),
                   [this](App&) { command({Verb::redo}); }},
                  {U'e', "edit", phrase("set up"), phrase("set up a position, or paste one"),
                   [this](App& task_app) { open_editor(task_app, session().position()); }}};
    if (const auto fork = fork_index()) {
      all.insert(all.begin() + 1,
                 {U'a', "played", phrase("as played"), phrase("go back to where you left the game"),
                  [this, fork](App& task_app) {
                    task_app.layers().close(*this);
                    open_analysis(task_app, game_, *fork);
                  }});
    }
    all.push_back(
        {U'v', "review", {}, phrase("review the game with the coach"), [this](App& task_app) {
           review(task_app);
         }});
    all.push_back(
        {U'i', "keep", {}, phrase("keep this game under Past games"), [this](App& task_app) {
           import_game(task_app, studied_game());
         }});
    if (!session().is_over()) {
      all.push_back({U'p', "play", phrase("play on"), phrase("play on from here against anyone"),
                     [this](App& task_app) { choose_players_to_play_on(task_app, record()); }});
    }
    for (Shortcut& tip : BoardLayer::shortcuts(app)) {
      all.push_back({tip.key, tip.word, {}, phrase("show or hide the values"), std::move(tip.act)});
    }
    return all;
  }

 private:
  /// The game that the board was opened with, unless the player has played other actions.
  Record studied_game() const {
    const std::vector<Action>& line = record().history.actions();
    const bool is_as_played =
        std::ranges::mismatch(line, game_.history.actions()).in1 == line.end();
    return is_as_played ? game_ : Record{record().history, game_.seats, game_.seed};
  }

  void review(App& app) const {
    const Record game = studied_game();
    game.history.size() > 0 ? open_review(app, game)
                            : app.hint(phrase("Nothing has been played on this board yet."));
  }

  /// The index of the first action that differs from the game as played, if any does.
  std::optional<int> fork_index() const {
    const std::vector<Action>& line = record().history.actions();
    const std::vector<Action>& played = game_.history.actions();
    const auto [own, other] = std::ranges::mismatch(line, played);
    if (own == line.end() || other == played.end()) return std::nullopt;
    return static_cast<int>(own - line.begin());
  }

  Record game_;
};

}  // namespace

void open_analysis(App& app, const Record& record, int actions) {
  if (!mark_open_game_helped(app)) return;
  Record explored = record;
  // Use a new seed, so that analysis cannot reveal an unfinished game's future rolls.
  explored.seed = app.services().random_bits();
  app.layers().open<AnalysisBoard>(app.game_module().tutor, explored, actions);
}

void open_blank_analysis(App& app) {
  open_analysis(app, {History(*start_position(app.game())), default_seats(app.game(), 2)}, 0);
}

}  // namespace slidestop::app
