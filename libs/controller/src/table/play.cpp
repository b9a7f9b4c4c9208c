#include "table/play.hpp"

#include <algorithm>

#include "rules/overloaded.hpp"
#include "rules/text.hpp"
#include "table/coach.hpp"
#include "table/computer.hpp"
#include "table/contest.hpp"
#include "table/exercises.hpp"

namespace slidestop::controller {
namespace {

using std::chrono::milliseconds;

milliseconds animation_length(const Position& before, const Action& action, const Position& after) {
  constexpr milliseconds celebration{900};
  if (const auto* state = std::get_if<slide5::State>(&before)) {
    const bool drops = state->push(std::get<slide5::Move>(action))->dropped.has_value();
    return milliseconds{drops ? 600 : 240};
  }
  const cantstop::Board& board = std::get<cantstop::State>(before).board();
  const bool busts = !std::get<cantstop::State>(after).dice();
  return std::visit(
      Overloaded{[&](const cantstop::Roll&) { return milliseconds{busts ? 400 : 240}; },
                 [&](cantstop::Stop) {
                   return board.topped_columns().empty() ? milliseconds{240} : celebration;
                 },
                 [](const auto&) { return milliseconds{}; }},
      std::get<cantstop::Action>(action));
}

void reset_option(Table& table) {
  const auto* state = std::get_if<cantstop::State>(&table.position());
  if (state == nullptr) return;
  const auto options = options_of(*state);
  const auto first =
      std::ranges::find_if(options, [](const Option& option) { return option.action.has_value(); });
  table.option = static_cast<int>(first - options.begin());
}

void follow_redo_list(Table& table) {
  const bool repeats =
      !table.undone.empty() && table.undone.back() == table.record.history.actions().back();
  table.undone.resize(repeats ? table.undone.size() - 1 : 0);
}

}  // namespace

bool Table::bust_needs_key() const {
  const int busted = player_to_move(record.history.positions()[record.history.size() - 1]);
  return !record.seats[busted].computer || !is_computers_turn();
}

bool Table::people_have_left() const {
  const auto* state = std::get_if<cantstop::State>(&position());
  if (state == nullptr || !record.has_person()) return false;
  for (int player = 0; player < state->players(); ++player) {
    if (!record.seats[player].computer && !state->has_resigned(player)) return false;
  }
  return true;
}

std::vector<Option> options_of(const cantstop::State& state) {
  if (!state.dice()) {
    const auto stop = state.forced_column() ? std::nullopt : std::optional(cantstop::Stop{});
    return {{cantstop::Roll{}, {}}, {stop, {}}, {cantstop::Resign{}, {}}};
  }
  std::vector<Option> options;
  for (const auto& pairing : pairings(state.board(), *state.dice())) {
    options.push_back({pairing.play(), pairing});
  }
  return options;
}

void open_table(App& app, Table table) {
  app.cancel_thinking();
  reset_option(table);
  app.open(std::move(table));
}

void attempt(App& app, const Action& action) {
  app.withdraw_choice();
  std::visit(
      Overloaded{[&](const Contest&) { consult_coach(app, action); },
                 [&](const LessonRun&) { attempt_lesson_step(app, action); },
                 [&](const PuzzleRun&) { attempt_puzzle(app, action); },
                 [&](const Retry&) { ask_for_judgement(app, action, Pending::Kind::attempt); }},
      app.table().purpose);
}

void go_ahead(App& app, const Action& action) {
  if (is_roll(action) && app.table().record.typed_dice) return app.open(EntryWindow{});
  take(app, action);
}

void take(App& app, const Action& action) {
  Table& table = app.table();
  const Position before = table.position();
  if (const auto taken = table.record.take(action); !taken) {
    app.model.hint = capitalised(taken.error().message) + ".";
    table.paused = table.is_computers_turn();
    table.held.reset();
    return;
  }
  const bool was_skipping = table.skipping;
  follow_redo_list(table);
  position_changed(app);

  const auto* state = std::get_if<cantstop::State>(&table.position());
  table.shows_bust = is_roll(action) && !state->dice();
  if (table.shows_bust) table.wait = 2 * pace_delay(app.model);
  const bool turn_goes_on =
      state != nullptr && (state->dice() || state->board().steps_at_stake() > 0);
  table.skipping = was_skipping && (turn_goes_on || table.people_have_left());
  // What a key did while the computer played is no longer true.
  if (!table.is_computers_turn()) app.model.hint.clear();
  if (app.model.animates() && !table.skipping) {
    table.animation = {animation_length(before, action, table.position())};
  }

  continue_exercise(app);
  offer_draw(app);
}

void position_changed(App& app) {
  app.cancel_thinking();
  Table& table = app.table();
  table.animation = {};
  table.note = {};
  table.held.reset();
  table.wait = {};
  table.shows_bust = false;
  table.skipping = false;
  reset_option(table);
  if (std::holds_alternative<Contest>(table.purpose)) app.emit(SaveGame{table.record});
}

void point_at(Table& table, const Action& action) {
  if (const auto* move = std::get_if<slide5::Move>(&action)) {
    table.slot = move->slot;
    return;
  }
  const auto options = options_of(std::get<cantstop::State>(table.position()));
  const auto wanted = std::optional(std::get<cantstop::Action>(as_chosen(action)));
  const auto found = std::ranges::find(options, wanted, &Option::action);
  if (found != options.end()) table.option = static_cast<int>(found - options.begin());
}

Action as_chosen(const Action& action) { return is_roll(action) ? cantstop::Roll{} : action; }

}  // namespace slidestop::controller
