#include "app/boards/editor.hpp"

#include <utility>

#include "app/boards/board.hpp"
#include "menus/menus.hpp"
#include "rules/record_text.hpp"

namespace slidestop::app {
namespace {

const BoardLayer* analysis_board(const App& app) {
  const auto* const board = dynamic_cast<BoardLayer*>(&app.layers().top());
  return board != nullptr && board->is_analysis() ? board : nullptr;
}

/// Replaces any analysis board that is open.
void analyse(App& app, const Record& game) {
  if (const BoardLayer* const board = analysis_board(app)) app.layers().close(*board);
  open_analysis(app, game, game.history.size());
}

Record game_at(const Position& position) {
  return {History(position), default_seats(game_of(position), player_count(position))};
}

/// Actions alone continue `so_far`.
Result<Loaded<Record>> read_text(const Record& so_far, const std::string& text) {
  const Game game = so_far.history.game();
  return kind_of_text(game, text) == TextKind::actions ? with_actions(so_far, text)
                                                       : parse_game_text(game, text);
}

void show_problems(App& app, const Loaded<Record>& loaded) {
  const Phrase problems = describe_problems(loaded);
  if (!problems.empty()) show_notice(app, phrase("About this game"), problems);
}

}  // namespace

EditorLayer::EditorLayer(const Position& start)
    : notation_(to_string(start)), game_(game_at(start)) {}

std::vector<Seat> EditorLayer::seats() const { return game_at(position()).seats; }

void EditorLayer::set(const std::string& notation) {
  if (std::exchange(notation_, notation) == notation) return;
  const auto position = parse_position(game_.history.game(), notation);
  problem_ = position ? Phrase() : as_sentence(position.error().why());
  if (position) game_ = game_at(*position);
}

Result<> EditorLayer::take(App& app, const std::string& text) {
  const auto loaded = read_text(game_, text);
  if (!loaded) return loaded.error();
  set(to_string(loaded->value.history.current()));
  game_ = loaded->value;
  app.layers().close_windows();
  show_problems(app, *loaded);
  return {};
}

void EditorLayer::finish(App& app) {
  if (!problem_.empty()) return app.hint(problem_);
  app.layers().close(*this);
  analyse(app, game_);
}

Shortcuts EditorLayer::shortcuts(const App& /*app*/) {
  const TextEntry::Accept accept = [this](App& app, const std::string& text) {
    return take(app, text);
  };
  return {{U'p', "type", phrase("type it"), phrase("type or paste a position"),
           [this, accept](App& app) {
             app.layers()
                 .open<TextEntry>(phrase("A position"),
                                  phrase("Type or paste a position, or a whole game."), notation_,
                                  accept)
                 .takes_game = true;
           }},
          {U'c', "clear", phrase("clear"), phrase("go back to the empty board"), [this](App&) {
             set(to_string(*start_position(game_.history.game(), player_count(position()))));
           }}};
}

void analyse_text(App& app, const std::string& text) {
  const BoardLayer* const board = analysis_board(app);
  const auto loaded =
      read_text(board != nullptr ? board->record() : game_at(*start_position(app.game())), text);
  if (!loaded) return app.hint(as_sentence(loaded.error().why()));
  analyse(app, loaded->value);
  show_problems(app, *loaded);
}

void open_editor(App& app, const Position& position) { app.layers().open<EditorLayer>(position); }

}  // namespace slidestop::app
