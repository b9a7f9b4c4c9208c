#include <algorithm>

#include "app/core/app.hpp"
#include "engine/slide5/table.hpp"
#include "parts.hpp"

namespace slidestop::slide5::ui {
namespace {

using app::App;
using app::AppTask;
using app::JobContext;
using app::Menu;
using Stage = TableStatus::Stage;
using StartGame = std::function<void(App&, Record)>;

/// Only the event loop's thread touches this state.
struct TableMenuState {
  app::MenuLayer* layer = nullptr;
  std::optional<TableStatus> status = std::nullopt;      ///< Empty until read from disk.
  std::optional<SolveProgress> progress = std::nullopt;  ///< Set while the table is built.
  Phrase problem{};

  /// If `start` is set, the game that is waiting for the table.
  Record record{};
  StartGame start{};
};

using SharedState = std::shared_ptr<TableMenuState>;

/// The result of every job: a task that updates the menu from the table's status, and starts the
/// waiting game if the table is complete.
AppTask refresh_task(const SharedState& state, const JobContext& context,
                     const Phrase& problem = {}) {
  return [state, problem, status = table_status(context.cache_folder())](App& app) {
    state->status = status;
    state->progress.reset();
    state->problem = problem;
    state->layer->set_cursor(0);
    if (status.stage != Stage::complete || !state->start) return;
    app.layers().close(*state->layer);
    state->start(app, state->record);
  };
}

void refresh(const SharedState& state) {
  state->layer->start_job(
      [state, is_for_game = static_cast<bool>(state->start)](JobContext& context) {
        // Only the menu says that the table is sound. A game should start at once.
        if (!is_for_game) verify_table(context.cache_folder(), context.stop());
        return refresh_task(state, context);
      });
}

void build(const SharedState& state) {
  state->progress = SolveProgress{};
  state->layer->set_cursor(0);
  state->layer->start_job([state](JobContext& context) {
    const auto report = [&](SolveProgress progress) {
      context.post([state, progress](App&) { state->progress = progress; });
    };
    const Result<> built = build_table(context.cache_folder(), report, context.stop());
    if (built) return refresh_task(state, context);
    return refresh_task(
        state, context,
        phrase("The table was not built: {cause}.", {{"cause", built.error().why()}}));
  });
}

void remove(const SharedState& state) {
  state->layer->start_job([state](JobContext& context) {
    const Result<> removed = remove_table(context.cache_folder());
    if (removed) return refresh_task(state, context);
    return refresh_task(
        state, context,
        phrase("The table was not removed: {cause}.", {{"cause", removed.error().why()}}));
  });
}

Phrase gigabytes(std::uint64_t bytes) {
  return phrase("{size} GB", {{"size", decimal(static_cast<double>(bytes) / 1e9, 1)}});
}

Phrase why_build(const TableMenuState& state) {
  if (state.status->stage == Stage::damaged) {
    return phrase("The table is damaged, so it is not being used.");
  }
  if (state.status->stage == Stage::partial) {
    return phrase("Part of the table is built, and the rest can follow.");
  }
  if (state.start) return phrase("Perfect needs the solved table, which is not built yet.");
  return phrase(
      "The table holds the result of every position. With it, Perfect can play, and the "
      "coach is exact.");
}

Phrase table_description(const TableMenuState& state) {
  const std::string location = state.status->location.string();
  if (state.status->stage == Stage::complete) {
    return phrase("The table is built, so Perfect can play, and the coach is exact.") +
           phrase("It takes up {size} in {place}",
                  {{"size", gigabytes(state.status->bytes)}, {"place", location}});
  }
  const TableCost cost = table_cost();
  return why_build(state) +
         plural(
             "Building it takes about {count} second, {memory} of memory and {disk} of disk, in "
             "{place}",
             "Building it takes about {count} seconds, {memory} of memory and {disk} of disk, "
             "in {place}",
             cost.seconds,
             {{"memory", gigabytes(cost.memory_bytes)},
              {"disk", gigabytes(cost.disk_bytes)},
              {"place", location}});
}

Menu progress_menu(const SharedState& state) {
  const SolveProgress progress = *state->progress;
  return {.title = phrase("Solving Slide-5"),
          .text = progress.done > 0 ? plural("About {count} second left.",
                                             "About {count} seconds left.", progress.seconds_left)
                                    : phrase("Starting..."),
          .rows = {{phrase("Stop for now"), phrase("It goes on from here next time."),
                    [state](App&) { refresh(state); }}},
          .progress = progress.done};
}

app::Row master_row(const SharedState& state) {
  return app::closing_row(phrase("Play Master instead"), phrase("Master needs no table."),
                          [state](App& app) {
                            replace_level(state->record.seats, Level::perfect, Level::master);
                            state->start(app, state->record);
                          });
}

app::Row remove_row(const SharedState& state) {
  return {phrase("Remove the table"), phrase("It can always be built again."), [state](App& app) {
            app::ask_yes_or_no(app, phrase("Remove the table?"),
                               phrase("Perfect cannot play until it is built again."),
                               phrase("No, keep it"), phrase("Yes, remove it"),
                               [state](App&) { remove(state); });
          }};
}

Menu table_menu(const SharedState& state) {
  if (state->progress) return progress_menu(state);
  const app::Row back = app::closing_row(phrase("Back"), {});
  Menu menu{.title = phrase("Solve the game")};
  if (!state->status) {
    menu.text = phrase("Looking for the table...");
    menu.rows = {back};
    return menu;
  }
  menu.text = state->problem + table_description(*state);
  // The row that leaves comes first, so that a stray Enter never starts the build.
  menu.rows = {state->start ? master_row(state) : back};
  if (state->status->stage != Stage::complete) {
    menu.rows.push_back({phrase("Build the table"),
                         phrase("You can stop at any time, and go on later."),
                         [state](App&) { build(state); }});
    // With a game waiting this is a yes-or-no question, so Y and N answer it.
    if (state->start) {
      menu.rows[0].key = U'n';
      menu.rows[1].key = U'y';
    }
  }
  if (state->status->stage != Stage::absent) menu.rows.push_back(remove_row(state));
  return menu;
}

void open_table_menu(App& app, const SharedState& state) {
  state->layer = &app::open_menu(app, [state](const App&) { return table_menu(state); });
  refresh(state);
}

class Slide5Menus final : public app::GameMenus {
 public:
  std::vector<app::Row> rows() const override {
    return {{phrase("Solve the game"), phrase("Build the table that makes the computer perfect."),
             [](App& app) { open_table_menu(app, std::make_shared<TableMenuState>()); }}};
  }

  void prepare(App& app, const Record& record, const StartGame& start) const override {
    const auto is_perfect = [](const Seat& seat) { return seat.level() == Level::perfect; };
    if (record.is_finished() || std::ranges::none_of(record.seats, is_perfect)) {
      return start(app, record);
    }
    open_table_menu(
        app, std::make_shared<TableMenuState>(TableMenuState{.record = record, .start = start}));
  }
};

}  // namespace

const app::GameMenus& menus() {
  static const Slide5Menus instance;
  return instance;
}

}  // namespace slidestop::slide5::ui
