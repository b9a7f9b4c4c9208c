#include "table/coach.hpp"

#include "table/exercises.hpp"
#include "table/play.hpp"

namespace slidestop::controller {

void ask_for_tip(App& app) {
  Table& table = app.table();
  if (!table.note.values.empty()) {
    table.note.shows_values = !table.note.shows_values;
  } else if (!app.model.is_waiting_for(Pending::Kind::tip)) {
    app.withdraw_choice();
    app.think(Pending::Kind::tip, FindTip{table.position(), names_of(table.record.seats)});
  } else {
    table.note.shows_values = true;
  }
}

void receive_tip(App& app, const Tip& tip, Pending::Kind asked_for) {
  if (asked_for == Pending::Kind::attempt) return judge_puzzle_attempt(app, tip);
  Table& table = app.table();
  const Action& best = tip.choices.front().action;
  table.note = {"Tip! " + tip.reason, Tone::advice, best, tip.choices, table.note.shows_values};
  point_at(table, best);
  table.record.note_tip();
  if (std::holds_alternative<Contest>(table.purpose)) app.emit(SaveGame{table.record});
}

void consult_coach(App& app, const Action& action) {
  const bool resigns = action == Action{cantstop::Resign{}};
  const bool followed_tip = app.table().note.marked == action;
  if (!app.model.preferences.coach || resigns || followed_tip) return go_ahead(app, action);
  ask_for_judgement(app, action, Pending::Kind::coach);
}

void ask_for_judgement(App& app, const Action& action, Pending::Kind kind) {
  Table& table = app.table();
  table.held = action;
  app.think(kind, JudgeAction{table.position(), action, names_of(table.record.seats)});
}

void receive_judgement(App& app, const Judgement& judgement) {
  Table& table = app.table();
  if (std::holds_alternative<Retry>(table.purpose)) return judge_second_try(app, judgement);
  table.held.reset();
  if (judgement.grade < Grade::mistake) return go_ahead(app, judgement.played);
  table.objection = judgement;
  app.open(MenuKind::ask_coach);
}

}  // namespace slidestop::controller
