#include "controller/update.hpp"

#include "app.hpp"
#include "input.hpp"
#include "menus/menus.hpp"
#include "replay.hpp"
#include "rules/overloaded.hpp"
#include "rules/text.hpp"
#include "table/coach.hpp"
#include "table/computer.hpp"
#include "table/contest.hpp"
#include "windows/windows.hpp"

namespace slidestop::controller {
namespace {

void receive(App& app, const Answer& answer) {
  if (!app.model.pending || app.model.pending->id != answer.id) return;
  const Pending::Kind kind = app.model.pending->kind;
  app.model.pending.reset();
  if (kind == Pending::Kind::table) app.emit(CheckTable{});
  std::visit(
      Overloaded{[&](const Action& action) { receive_computer_move(app, action); },
                 [&](const Tip& tip) { receive_tip(app, tip, kind); },
                 [&](const Judgement& judgement) { receive_judgement(app, judgement); },
                 [&](const Review& review) { receive_review(app, review); }, [](TableBuilt) {},
                 [&](const Error& error) {
                   if (kind == Pending::Kind::computer_move) {
                     return receive_computer_failure(app, error);
                   }
                   app.show({"That did not work", capitalised(error.message) + "."});
                 }},
      answer.content);
}

void receive(App& app, const Progressed& progressed) {
  auto& pending = app.model.pending;
  if (pending && pending->id == progressed.id) pending->progress = progressed.progress;
}

void receive(App& app, const GameOpened& opened) {
  switch (opened.opening) {
    case Opening::play: return resume_contest(app, opened.record);
    case Opening::replay: return open_replay(app, opened.record);
    case Opening::review: return open_review(app, opened.record);
    case Opening::copy: return ask_where_to_copy(app, opened.record);
  }
}

void receive(App& app, const SavingChanged& changed) {
  app.model.hint.clear();
  app.model.warning = changed.failure.empty() ? "" : "Game not saved: " + changed.failure;
}

void receive(App& app, const KeyPress& press) { handle_key(app, press.key); }
void receive(App& app, const Pick& pick) { handle_pick(app, pick); }
void receive(App& app, const Resize& resize) { app.model.size = resize.size; }
void receive(App& app, const Tick& tick) { pass_time(app, tick.elapsed); }
void receive(App& app, const UnfinishedGameFound& found) { app.model.unfinished = found.game; }
void receive(App& app, const GamesListed& listed) { receive_games(app, listed.games); }
void receive(App& app, const StatisticsLoaded& loaded) { show_statistics(app, loaded.standings); }
void receive(App& app, const PuzzlesLoaded& loaded) {
  app.model.puzzles = loaded.puzzles;
  app.model.today = loaded.today;
}
void receive(App& app, const TableChecked& checked) { receive_table_status(app, checked); }
void receive(App& app, const Notice& notice) { app.show(notice); }
void receive(App& app, const Remark& remark) { app.model.hint = remark.text; }

}  // namespace

std::vector<Effect> update(Model& model, const Event& event) {
  App app(model);
  std::visit([&](const auto& happened) { receive(app, happened); }, event);
  drive_computer(app);
  if (const auto delay = next_wake(model)) app.emit(SetTimer{*delay});
  return std::move(app.effects);
}

}  // namespace slidestop::controller
