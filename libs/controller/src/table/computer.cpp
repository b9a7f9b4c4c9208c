#include "table/computer.hpp"

#include <algorithm>
#include <array>

#include "rules/text.hpp"
#include "table/controls.hpp"
#include "table/exercises.hpp"
#include "table/play.hpp"

namespace slidestop::controller {
namespace {

constexpr std::chrono::milliseconds frame_time{20};

/// Whether a computer may go on. It waits while the board is covered, so that nothing is missed.
bool is_running(const Model& model) {
  const auto* table = std::get_if<Table>(&model.layers.back());
  if (table == nullptr || !is_big_enough(model.size)) return false;
  if (table->paused || !table->is_computers_turn()) return false;
  return !table->shows_bust || !table->bust_needs_key();
}

void ask_computer(App& app) {
  const Record& record = app.table().record;
  if (const auto scripted = scripted_action(app.model, app.table())) {
    return receive_computer_move(app, *scripted);
  }
  app.think(Pending::Kind::computer_move,
            ChooseMove{record.history, *record.seat_to_move().computer, record.computer_seed()});
}

}  // namespace

void drive_computer(App& app) {
  if (!is_running(app.model)) return;
  Table& table = app.table();
  const bool has_waited =
      table.skipping || (!table.animation.is_running() && table.wait.count() == 0);
  if (table.shows_bust) {
    if (!has_waited) return;
    dismiss_bust(table);
  }
  if (table.held && has_waited) {
    take(app, Action(*table.held));
    return drive_computer(app);
  }
  if (!table.held && !app.model.pending) ask_computer(app);
}

void receive_computer_move(App& app, const Action& action) {
  Table& table = app.table();
  table.held = action;
  table.wait = pace_delay(app.model);
  point_at(table, action);
}

void receive_computer_failure(App& app, const Error& error) {
  app.table().paused = true;
  if (error.kind == ErrorKind::unavailable && has_perfect_player(app.table())) {
    return app.emit(CheckTable{});
  }
  app.show({"The computer cannot move", capitalised(error.message) + "."});
}

void pass_time(App& app, std::chrono::milliseconds elapsed) {
  auto* table = app.screen<Table>();
  if (table == nullptr) return;
  if (table->animation.is_running()) {
    table->animation.elapsed += elapsed;
  } else if (is_running(app.model)) {
    table->wait -= std::min(table->wait, elapsed);
  }
}

std::optional<std::chrono::milliseconds> next_wake(const Model& model) {
  const auto* table = std::get_if<Table>(&model.screen());
  if (table == nullptr) return std::nullopt;
  if (table->animation.is_running()) return frame_time;
  if (is_running(model) && table->wait.count() > 0) return table->wait;
  return std::nullopt;
}

std::chrono::milliseconds pace_delay(const Model& model) {
  constexpr std::array by_pace{1600, 750, 200};
  return std::chrono::milliseconds{by_pace[static_cast<int>(model.preferences.pace)]};
}

bool has_perfect_player(const Table& table) {
  return !table.is_over() &&
         std::ranges::count(table.record.seats, Level::perfect, &Seat::computer) > 0;
}

}  // namespace slidestop::controller
