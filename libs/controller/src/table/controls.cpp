#include "table/controls.hpp"

#include <algorithm>

#include "replay.hpp"
#include "table/coach.hpp"
#include "table/computer.hpp"
#include "table/contest.hpp"
#include "table/exercises.hpp"

namespace slidestop::controller {
namespace {

void change_pace(App& app, Key key) {
  Pace& pace = app.model.preferences.pace;
  const int step = key == U'-' ? -1 : 1;
  pace =
      static_cast<Pace>(std::clamp(static_cast<int>(pace) + step, 0, static_cast<int>(Pace::fast)));
  app.table().wait = std::min(app.table().wait, pace_delay(app.model));
  app.model.hint = std::string("The computer's pace is ") + pace_name(pace) + ".";
  app.save_preferences();
}

void skip_ahead(App& app, Key) {
  app.table().skipping = true;
  app.table().paused = false;
}

Bindings watching_bindings(const Table& table) {
  const bool to_the_end = table.people_have_left();
  return {{confirm_keys, "Enter", to_the_end ? "finish" : "skip",
           to_the_end ? "skip to the end of the game" : "skip to the end of this turn", skip_ahead},
          {U"p", "P", table.paused ? "go on" : "pause", table.paused ? "go on" : "pause",
           [](App& app, Key) { app.table().paused = !app.table().paused; }},
          {U"+=-", "+ -", "speed", "make the computer faster or slower", change_pace}};
}

Bindings game_over_bindings() {
  return {{confirm_keys, "Enter", "what next", "choose what to do next",
           [](App& app, Key) { app.open(MenuKind::game_over); }},
          {U"n", "N", "rematch", "play again", [](App& app, Key) { start_rematch(app); }},
          {U"v", "V", "review", "review the game with the coach",
           [](App& app, Key) { open_review(app, app.table().record); }}};
}

Bindings bust_bindings(const Table& table) {
  Bindings bindings{{confirm_keys, "Any key", "go on", "go on",
                     [](App& app, Key) { dismiss_bust(app.table()); }}};
  if (!table.record.has_person()) {
    const Bindings watching = watching_bindings(table);
    bindings.insert(bindings.end(), watching.begin() + 1, watching.end());
  }
  return bindings;
}

Bindings turn_bindings(const Model& model, const Table& table) {
  const bool is_contest = std::holds_alternative<Contest>(table.purpose);
  if (table.is_over()) return is_contest ? game_over_bindings() : Bindings{};
  if (table.shows_bust) return bust_bindings(table);
  if (table.is_computers_turn()) return watching_bindings(table);

  Bindings bindings = model.game == Game::slide5 ? slide5_bindings() : cantstop_bindings(table);
  if (!std::holds_alternative<LessonRun>(table.purpose)) {
    const char* const again = table.note.shows_values ? "less" : "more";
    bindings.push_back({U"t", "T", table.note.values.empty() ? "tip" : again,
                        "get a tip; press again to see how good each choice is",
                        [](App& app, Key) { ask_for_tip(app); }});
  }
  return bindings;
}

Bindings contest_bindings(const Table& table) {
  Bindings bindings;
  if (can_call_draw(table)) {
    bindings.push_back(
        {U"d", "D", "draw", "call it a draw", [](App& app, Key) { app.open(MenuKind::ask_draw); }});
  }
  if (!table.shows_bust) {
    bindings.push_back({U"u", "U", table.record.history.size() > 0 ? "undo" : "",
                        "undo the last move", [](App& app, Key) { undo(app); }});
    bindings.push_back(
        {{key::control_r}, "Ctrl-R", "", "redo a move that was undone", [](App& app, Key) {
           redo(app);
         }});
  }
  bindings.push_back({{key::escape}, "Esc", "menu", "open the menu", [](App& app, Key) {
                        app.open(MenuKind::game);
                      }});
  return bindings;
}

}  // namespace

Bindings layer_bindings(const Model& model, const Table& table) {
  Bindings bindings = turn_bindings(model, table);
  const Bindings more = std::holds_alternative<Contest>(table.purpose) ? contest_bindings(table)
                                                                       : exercise_bindings(table);
  bindings.insert(bindings.end(), more.begin(), more.end());
  return bindings;
}

void pick_on_board(App& app, int index) {
  Table& table = app.table();
  if (table.shows_bust && !table.is_over()) return dismiss_bust(table);
  if (!table.is_persons_turn()) return;
  if (app.model.game == Game::slide5) return pick_slot(app, index);
  pick_option(app, index);
}

void dismiss_bust(Table& table) {
  table.shows_bust = false;
  table.wait = {};
}

void aim(App& app, int& cursor, int index) {
  app.withdraw_choice();
  cursor = index;
}

}  // namespace slidestop::controller
