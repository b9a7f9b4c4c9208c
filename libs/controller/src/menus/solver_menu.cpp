#include <fmt/format.h>

#include "menus/menus.hpp"
#include "rules/text.hpp"
#include "table/computer.hpp"
#include "table/play.hpp"

namespace slidestop::controller {
namespace {

using Stage = slide5::TableStatus::Stage;

std::string gigabytes(std::uint64_t bytes) {
  return fmt::format("{:.1f} GB", static_cast<double>(bytes) / 1e9);
}

bool is_needed_now(const Model& model) {
  const auto* table = std::get_if<Table>(&model.screen());
  return table != nullptr && has_perfect_player(*table);
}

void play_master_instead(App& app) {
  Table& table = app.table();
  replace_level(table.record.seats, Level::perfect, Level::master);
  table.paused = false;
  position_changed(app);
}

std::string table_story(const Model& model) {
  const auto& [status, cost] = model.solved_table;
  if (status.stage == Stage::complete) {
    return fmt::format(
        "The table is built, so Perfect can play, and the coach is exact. It takes up "
        "{} in {}",
        gigabytes(status.bytes), status.location.string());
  }
  std::string_view opening =
      "The table holds the result of every position. With it, Perfect can "
      "play, and the coach is exact.";
  if (is_needed_now(model)) opening = "Perfect needs the solved table, which is not built yet.";
  if (status.stage == Stage::partial)
    opening = "Part of the table is built, and the rest can follow.";
  if (status.stage == Stage::damaged) opening = "The table is damaged, so it is not being used.";
  return fmt::format("{}\n\nBuilding it takes about {}, {} of memory and {} of disk, in {}",
                     opening, counted(cost.seconds, "second"), gigabytes(cost.memory_bytes),
                     gigabytes(cost.disk_bytes), status.location.string());
}

Menu solving_menu(const slide5::SolveProgress& progress) {
  return {"Solving Slide-5",
          progress.done > 0
              ? fmt::format("About {} left.", counted(progress.seconds_left, "second"))
              : "Starting...",
          progress.done,
          {closing_button("Stop for now", "It goes on from here next time.")}};
}

}  // namespace

void open_solver(App& app) {
  app.emit(CheckTable{});
  app.open(MenuKind::solver);
}

Menu solver_menu(const Model& model) {
  if (model.is_waiting_for(Pending::Kind::table)) return solving_menu(model.pending->progress);
  const Stage stage = model.solved_table.status.stage;
  Menu menu{"Solve the game", table_story(model)};
  // Leaving comes first, so that a stray Enter never starts the build.
  if (stage != Stage::complete && is_needed_now(model)) {
    menu.rows.push_back(
        closing_button("Play Master instead", "Master needs no table.", play_master_instead));
  } else {
    menu.rows.push_back(closing_button("Back", ""));
  }
  if (stage != Stage::complete) {
    menu.rows.push_back(button("Build the table", "You can stop at any time, and go on later.",
                               [](App& app) { app.think(Pending::Kind::table, BuildTable{}); }));
  }
  if (stage != Stage::absent) {
    menu.rows.push_back(button("Remove the table", "It can always be built again.",
                               [](App& app) { app.open(MenuKind::ask_remove_table); }));
  }
  return menu;
}

void receive_table_status(App& app, const TableChecked& checked) {
  app.model.solved_table = checked;
  const bool is_complete = checked.status.stage == Stage::complete;
  const auto is_solver = [](const Layer& layer) {
    const auto* menu = std::get_if<MenuWindow>(&layer);
    return menu != nullptr && menu->kind == MenuKind::solver;
  };
  const auto solver = std::ranges::find_if(app.model.layers, is_solver);
  const bool is_open = solver != app.model.layers.end();
  if (is_open && is_complete) std::get<MenuWindow>(*solver).cursor = 0;
  if (!is_needed_now(app.model)) return;
  if (is_open && is_complete) app.table().paused = false;
  if (!is_open && !is_complete) app.open(MenuKind::solver);
}

}  // namespace slidestop::controller
