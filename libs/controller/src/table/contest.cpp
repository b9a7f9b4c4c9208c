#include "table/contest.hpp"

#include <algorithm>

#include "rules/random.hpp"
#include "table/computer.hpp"
#include "table/play.hpp"

namespace slidestop::controller {
namespace {

void sit_down(App& app, Record record, const Contest& contest) {
  app.close_all();
  app.model.is_newcomer = false;
  open_table(app, Table{std::move(record), contest});
  if (has_perfect_player(app.table())) app.emit(CheckTable{});
}

/// The same start, head starts included, unless that was the middle of some game.
Position rematch_start(const Position& start) {
  const auto* state = std::get_if<cantstop::State>(&start);
  if (state == nullptr) return slide5::State{};
  const cantstop::Setup old = state->setup();
  cantstop::Setup fresh{.players = old.players, .goal = old.goal, .variant = old.variant};
  const bool was_a_start = std::ranges::none_of(state->board().columns(), [](const auto& column) {
    return column.has_tower() || column.is_captured();
  });
  if (was_a_start) fresh.markers = old.markers;
  return *cantstop::State::create(fresh);
}

/// How many actions undo leaves, or nothing if no person has decided anything yet.
std::optional<int> undo_target(const Record& record) {
  const int actions = record.history.size();
  if (record.has_person()) return record.drawn ? actions : record.before_last_choice_of_person();
  return actions > 0 ? std::optional(actions - 1) : std::nullopt;
}

}  // namespace

std::array<int, cantstop::max_players> score_of(const Table& table) {
  const auto* contest = std::get_if<Contest>(&table.purpose);
  if (contest == nullptr) return {};
  auto score = contest->earlier_wins;
  if (const auto player = winner(table.position())) ++score[*player];
  return score;
}

std::uint64_t draw_seed(Model& model) {
  return std::exchange(model.next_seed, Random(model.next_seed).next());
}

void start_contest(App& app, Record record, const Contest& contest) {
  app.emit(BeginSaving{});
  app.emit(SaveGame{record});
  sit_down(app, std::move(record), contest);
}

void resume_contest(App& app, Record record) {
  app.emit(ContinueSaving{});
  // A game that the flags have just set up is not on the disk yet.
  if (record.history.size() == 0 && !record.is_finished()) app.emit(SaveGame{record});
  sit_down(app, std::move(record), {});
}

void start_rematch(App& app) {
  const Record& old = app.table().record;
  Record record{.history = History(rematch_start(old.history.start())),
                .seats = old.seats,
                .seed = draw_seed(app.model),
                .practice = old.typed_dice,
                .typed_dice = old.typed_dice};
  Contest contest{score_of(app.table())};
  if (app.model.game == Game::slide5) {
    // Players take turns at going first. In Can't Stop the colours fix the order.
    std::swap(record.seats[0], record.seats[1]);
    std::swap(contest.earlier_wins[0], contest.earlier_wins[1]);
  }
  start_contest(app, record, contest);
  if (app.model.game == Game::slide5) {
    app.table().note = {record.seats[0].name + " goes first this time, so you swap chip shapes."};
  }
}

void leave_for_title(App& app) {
  app.close_all();
  app.emit(FindUnfinishedGame{});
}

void undo(App& app, bool confirmed) {
  Table& table = app.table();
  const auto target = undo_target(table.record);
  if (!target) {
    app.model.hint = "There is nothing to undo yet.";
    return;
  }
  if (!confirmed && !table.record.practice && table.record.has_roll_after(*target)) {
    return app.open(MenuKind::ask_undo_roll);
  }
  const auto& actions = table.record.history.actions();
  const bool takes_back = *target < table.record.history.size();
  table.undone.insert(table.undone.end(), actions.rbegin(), actions.rend() - *target);
  table.record.go_back_to(*target);
  table.paused = !table.record.has_person();
  position_changed(app);
  if (takes_back) point_at(table, table.undone.back());
  table.note = {takes_back ? "Taken back. Ctrl-R plays it again." : "The game goes on."};
}

void redo(App& app) {
  Table& table = app.table();
  if (table.undone.empty()) {
    app.model.hint = "There is nothing to redo. Redo brings back a move that you undid.";
    return;
  }
  const auto more_to_redo = [&] { return !table.undone.empty() && table.record.has_person(); };
  do {
    if (!table.record.take(table.undone.back())) break;
    table.undone.pop_back();
  } while (more_to_redo() && table.is_computers_turn());
  position_changed(app);
}

bool can_call_draw(const Table& table) {
  return table.record.history.game() == Game::slide5 && !table.is_over() &&
         table.record.history.repetitions() >= repetitions_for_draw;
}

void offer_draw(App& app) {
  Table& table = app.table();
  auto* contest = std::get_if<Contest>(&table.purpose);
  if (contest == nullptr || !can_call_draw(table)) return;
  if (!std::exchange(contest->has_offered_draw, true)) return app.open(MenuKind::ask_draw);
  table.note = {"This board has come up three times. Press D to call it a draw."};
}

void call_draw(App& app) {
  app.table().record.drawn = true;
  position_changed(app);
}

}  // namespace slidestop::controller
