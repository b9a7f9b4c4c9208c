#include "menus/editor.hpp"

#include "menus/board.hpp"
#include "ways.hpp"

namespace slidestop::menus {

Editor::Editor(const Position& start)
    : Layer(own_kind), notation_(to_string(start)), position_(start) {}

std::vector<Seat> Editor::seats() const {
  return default_seats(game_of(position_), player_count(position_));
}

void Editor::set(const std::string& notation) {
  notation_ = notation;
  const auto position = parse_position(game_of(position_), notation);
  problem_ = position ? Phrase() : as_sentence(position.error().why());
  if (position) position_ = *position;
}

Result<> Editor::take(const std::string& text) {
  const auto history = parse_history(game_of(position_), text);
  if (!history) return history.error();
  set(to_string(history->current()));
  return {};
}

void Editor::finish(App& app) {
  if (!problem_.empty()) return app.hint(problem_);
  app.close(*this);
  // The new position takes the place of the one that the editor was opened from.
  const auto* const board = as<Board>(&app.top());
  if (board != nullptr && board->purpose() == Board::Purpose::analysis) app.close(*board);
  open_analysis(app, {History(position_), seats()}, 0);
}

Shortcuts Editor::shortcuts(const App& /*app*/) {
  const Entry::Accept accept = [this](App& app, const std::string& text) {
    Result<> taken = take(text);
    if (taken) app.close_windows();
    return taken;
  };
  return {{U'p', "type", phrase("type it"), phrase("type or paste a position"),
           [this, accept](App& app) {
             ask_for_text(app, phrase("A position"), phrase("Type or paste it in the notation."),
                          notation_, accept);
           }},
          {U'c', "clear", phrase("clear"), phrase("go back to the empty board"), [this](App&) {
             set(to_string(*start_position(game_of(position_), player_count(position_))));
           }}};
}

void open_editor(App& app, const Position& position) {
  app.open(std::make_unique<Editor>(position));
}

}  // namespace slidestop::menus
