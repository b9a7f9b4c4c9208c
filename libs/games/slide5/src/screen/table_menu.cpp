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
using Starter = std::function<void(App&, Record)>;

/// What the menu knows. Only the loop's thread touches it.
struct Solving {
  app::MenuLayer* layer = nullptr;
  std::optional<TableStatus> status = std::nullopt;      ///< Nothing until the disk has answered.
  std::optional<SolveProgress> progress = std::nullopt;  ///< Only while the table is being built.
  Phrase problem{};

  /// A game that waits for the table, if `start` is not empty.
  Record record{};
  Starter start{};
};

using Shared = std::shared_ptr<Solving>;

/// The end of every job: the menu shows the table as it now is, or the waiting game begins.
AppTask looked_at(const Shared& solving, const JobContext& context, const Phrase& problem = {}) {
  return [solving, problem, status = table_status(context.cache_folder())](App& app) {
    solving->status = status;
    solving->progress.reset();
    solving->problem = problem;
    solving->layer->point_at(0);
    if (status.stage != Stage::complete || !solving->start) return;
    app.layers().close(*solving->layer);
    solving->start(app, solving->record);
  };
}

void look(const Shared& solving) {
  solving->layer->work([solving](JobContext& context) { return looked_at(solving, context); });
}

void build(const Shared& solving) {
  solving->progress = SolveProgress{};
  solving->layer->point_at(0);
  solving->layer->work([solving](JobContext& context) {
    const auto report = [&](SolveProgress progress) {
      context.post([solving, progress](App&) { solving->progress = progress; });
    };
    const Result<> built = build_table(context.cache_folder(), report, context.stop());
    if (built) return looked_at(solving, context);
    return looked_at(solving, context,
                     phrase("The table was not built: {cause}.", {{"cause", built.error().why()}}));
  });
}

void remove(const Shared& solving) {
  solving->layer->work([solving](JobContext& context) {
    const Result<> removed = remove_table(context.cache_folder());
    if (removed) return looked_at(solving, context);
    return looked_at(
        solving, context,
        phrase("The table was not removed: {cause}.", {{"cause", removed.error().why()}}));
  });
}

Phrase gigabytes(std::uint64_t bytes) {
  return phrase("{size} GB", {{"size", decimal(static_cast<double>(bytes) / 1e9, 1)}});
}

Phrase why_build(const Solving& solving) {
  if (solving.status->stage == Stage::damaged) {
    return phrase("The table is damaged, so it is not being used.");
  }
  if (solving.status->stage == Stage::partial) {
    return phrase("Part of the table is built, and the rest can follow.");
  }
  if (solving.start) return phrase("Perfect needs the solved table, which is not built yet.");
  return phrase(
      "The table holds the result of every position. With it, Perfect can play, and the "
      "coach is exact.");
}

Phrase table_description(const Solving& solving) {
  const std::string place = solving.status->location.string();
  if (solving.status->stage == Stage::complete) {
    return phrase("The table is built, so Perfect can play, and the coach is exact.") +
           phrase("It takes up {size} in {place}",
                  {{"size", gigabytes(solving.status->bytes)}, {"place", place}});
  }
  const TableCost cost = table_cost();
  return why_build(solving) +
         plural(
             "Building it takes about {count} second, {memory} of memory and {disk} of disk, in "
             "{place}",
             "Building it takes about {count} seconds, {memory} of memory and {disk} of disk, "
             "in {place}",
             cost.seconds,
             {{"memory", gigabytes(cost.memory_bytes)},
              {"disk", gigabytes(cost.disk_bytes)},
              {"place", place}});
}

Menu progress_menu(const Shared& solving) {
  const SolveProgress progress = *solving->progress;
  return {.title = phrase("Solving Slide-5"),
          .text = progress.done > 0 ? plural("About {count} second left.",
                                             "About {count} seconds left.", progress.seconds_left)
                                    : phrase("Starting..."),
          .rows = {{phrase("Stop for now"), phrase("It goes on from here next time."),
                    [solving](App&) { look(solving); }}},
          .progress = progress.done};
}

app::Row master_row(const Shared& solving) {
  return app::closing_row(phrase("Play Master instead"), phrase("Master needs no table."),
                          [solving](App& app) {
                            replace_level(solving->record.seats, Level::perfect, Level::master);
                            solving->start(app, solving->record);
                          });
}

app::Row removing_row(const Shared& solving) {
  return {phrase("Remove the table"), phrase("It can always be built again."), [solving](App& app) {
            app::ask_yes_or_no(app, phrase("Remove the table?"),
                               phrase("Perfect cannot play until it is built again."),
                               phrase("No, keep it"), phrase("Yes, remove it"),
                               [solving](App&) { remove(solving); });
          }};
}

Menu table_menu(const Shared& solving) {
  if (solving->progress) return progress_menu(solving);
  const app::Row back = app::closing_row(phrase("Back"), {});
  Menu menu{.title = phrase("Solve the game")};
  if (!solving->status) {
    menu.text = phrase("Looking for the table...");
    menu.rows = {back};
    return menu;
  }
  menu.text = solving->problem + table_description(*solving);
  // Leaving comes first, so that a stray Enter never starts the build.
  menu.rows = {solving->start ? master_row(solving) : back};
  if (solving->status->stage != Stage::complete) {
    menu.rows.push_back({phrase("Build the table"),
                         phrase("You can stop at any time, and go on later."),
                         [solving](App&) { build(solving); }});
    // For a game that waits, this is a question of yes or no.
    if (solving->start) {
      menu.rows[0].key = U'n';
      menu.rows[1].key = U'y';
    }
  }
  if (solving->status->stage != Stage::absent) menu.rows.push_back(removing_row(solving));
  return menu;
}

void open_table_menu(App& app, const Shared& solving) {
  solving->layer = &app::open_menu(app, [solving](const App&) { return table_menu(solving); });
  look(solving);
}

class Slide5Menus final : public app::GameMenus {
 public:
  std::vector<app::Row> rows() const override {
    return {{phrase("Solve the game"), phrase("Build the table that makes the computer perfect."),
             [](App& app) { open_table_menu(app, std::make_shared<Solving>()); }}};
  }

  void prepare(App& app, const Record& record, const Starter& start) const override {
    const auto is_perfect = [](const Seat& seat) { return seat.level() == Level::perfect; };
    if (record.is_finished() || std::ranges::none_of(record.seats, is_perfect)) {
      return start(app, record);
    }
    open_table_menu(app, std::make_shared<Solving>(Solving{.record = record, .start = start}));
  }
};

}  // namespace

const app::GameMenus& menus() {
  static const Slide5Menus instance;
  return instance;
}

}  // namespace slidestop::slide5::ui
