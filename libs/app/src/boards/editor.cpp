#include "app/boards/editor.hpp"

#include <utility>

#include "app/boards/board.hpp"
#include "menus/menus.hpp"

namespace slidestop::app {
namespace {

/// Replaces any analysis board that is open.
void analyse(App& app, const History& history) {
  const auto* const board = dynamic_cast<BoardLayer*>(&app.layers().top());
  if (board != nullptr && board->is_analysis()) app.layers().close(*board);
  open_analysis(app, {history, default_seats(history.game(), player_count(history.start()))},
                history.size());
}

}  // namespace

EditorLayer::EditorLayer(const Position& start) : notation_(to_string(start)), history_(start) {}

std::vector<Seat> EditorLayer::seats() const {
  return default_seats(history_.game(), player_count(position()));
}

void EditorLayer::set(const std::string& notation) {
  if (std::exchange(notation_, notation) == notation) return;
  const auto position = parse_position(history_.game(), notation);
  problem_ = position ? Phrase() : as_sentence(position.error().why());
  if (position) history_ = History(*position);
}

Result<> EditorLayer::take(const std::string& text) {
  const auto history = parse_history(history_.game(), text);
  if (!history) return history.error();
  set(to_string(history->current()));
  history_ = *history;
  return {};
}

void EditorLayer::finish(App& app) {
  if (!problem_.empty()) return app.hint(problem_);
  app.layers().close(*this);
  analyse(app, history_);
}

Shortcuts EditorLayer::shortcuts(const App& /*app*/) {
  const TextEntry::Accept accept = [this](App& app, const std::string& text) {
    Result<> taken = take(text);
    if (taken) app.layers().close_windows();
    return taken;
  };
  return {{U'p', "type", phrase("type it"), phrase("type or paste a position"),
           [this, accept](App& app) {
             ask_for_text(app, phrase("A position"),
                          phrase("Type or paste a position, or a whole game."), notation_, accept);
           }},
          {U'c', "clear", phrase("clear"), phrase("go back to the empty board"), [this](App&) {
             set(to_string(*start_position(history_.game(), player_count(position()))));
           }}};
}

void analyse_text(App& app, const std::string& text) {
  const auto history = parse_history(app.game(), text);
  history ? analyse(app, *history) : app.hint(as_sentence(history.error().why()));
}

void open_editor(App& app, const Position& position) { app.layers().open<EditorLayer>(position); }

}  // namespace slidestop::app
