#include "replay.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "table/contest.hpp"
#include "table/exercises.hpp"

namespace slidestop::controller {
namespace {

void ask_for_review(App& app) {
  const Record& record = app.top<Replay>().record;
  app.think(Pending::Kind::review, ReviewGame{record.history, names_of(record.seats)});
}

void step_through(App& app, Key key) {
  auto& replay = app.top<Replay>();
  int distance = 10;
  if (key == key::left || key == key::right) distance = 1;
  if (key == key::home || key == key::end) distance = replay.record.history.size();
  go_to(replay, replay.index + direction_of(key) * distance);
}

void jump_to_turning_point(App& app, Key key) {
  auto& replay = app.top<Replay>();
  const bool forward = direction_of(key) > 0;
  const bool people_only = key == key::tab || key == key::back_tab;
  std::optional<int> nearest;
  for (const Judgement& judgement : replay.review->decisions) {
    if (!is_turning_point(judgement)) continue;
    if (people_only && replay.record.seats[judgement.player].computer) continue;
    const int index = judgement.action_index;
    if (forward ? index > replay.index && !nearest : index < replay.index) nearest = index;
  }
  if (nearest) return go_to(replay, *nearest);
  app.model.hint = fmt::format("There is no slip{} {} this.", people_only ? " of yours" : "",
                               forward ? "after" : "before");
}

void play_from_here(App& app, Key) {
  Record branch = app.top<Replay>().record;
  branch.go_back_to(app.top<Replay>().index);
  branch.practice = true;
  branch.started = 0;
  start_contest(app, std::move(branch));
  app.table().note = {"This is a practice game. The game that it came from is kept as it was."};
}

Bindings review_bindings(const Replay& replay) {
  Bindings bindings{{{key::down, key::up},
                     "↑↓",
                     "slips",
                     "jump to a slip, where the game turned",
                     jump_to_turning_point}};
  if (replay.record.has_person()) {
    bindings.push_back({{key::tab, key::back_tab},
                        "Tab",
                        "",
                        "jump to a slip, but not a computer's",
                        jump_to_turning_point});
  }
  const Judgement* judgement = replay.judgement();
  if (judgement == nullptr || judgement->grade == Grade::best) return bindings;
  if (is_turning_point(*judgement)) {
    bindings.push_back(
        {confirm_keys, "Enter", "try again", "try this move again", [](App& app, Key) {
           start_second_try(app, app.top<Replay>().record, app.top<Replay>().index);
         }});
  }
  bindings.push_back({U"at", "A", "answer", "show or hide the best move", [](App& app, Key) {
                        app.top<Replay>().shows_answer = !app.top<Replay>().shows_answer;
                      }});
  return bindings;
}

}  // namespace

const Judgement* Replay::judgement() const {
  if (!review) return nullptr;
  const auto found =
      std::ranges::lower_bound(review->decisions, index, {}, &Judgement::action_index);
  return found != review->decisions.end() && found->action_index == index ? &*found : nullptr;
}

void open_replay(App& app, Record record) {
  app.cancel_thinking();
  app.open(Replay{std::move(record)});
}

void open_review(App& app, Record record) {
  open_replay(app, std::move(record));
  ask_for_review(app);
}

void receive_review(App& app, const Review& review) { app.screen<Replay>()->review = review; }

void go_to(Replay& replay, int index) {
  replay.index = std::clamp(index, 0, replay.record.history.size());
  replay.shows_answer = false;
}

Bindings layer_bindings(const Model& model, const Replay& replay) {
  Bindings bindings{{{key::right, key::left}, "←→", "step", "step through the game", step_through}};
  if (replay.review) {
    const Bindings more = review_bindings(replay);
    bindings.insert(bindings.end(), more.begin(), more.end());
  } else if (!model.is_waiting_for(Pending::Kind::review)) {
    bindings.push_back(
        {U"v", "V", "review", "review it", [](App& app, Key) { ask_for_review(app); }});
  }
  if (!is_over(replay.record.history.positions()[replay.index])) {
    bindings.push_back(
        {U"p", "P", "play from here", "play on from here, as a new game", play_from_here});
  }
  // While a review is on its way, up and down are kept for its turning points.
  std::u32string leaps{key::page_down, key::page_up};
  if (!model.is_waiting_for(Pending::Kind::review)) leaps += {key::down, key::up};
  bindings.push_back({leaps, "PgUp PgDn", "", "take ten steps at once", step_through});
  bindings.push_back(
      {{key::home, key::end}, "Home End", "", "go to the start or the end", step_through});
  return bindings;
}

}  // namespace slidestop::controller
