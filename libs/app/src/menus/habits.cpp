// The Habits screen, which names what a player keeps getting wrong in their recent games.

#include "session/habits.hpp"

#include <fmt/format.h>

#include <map>

#include "app/core/page.hpp"
#include "app/text/advice.hpp"
#include "app/text/habits.hpp"
#include "menus.hpp"

namespace slidestop::app {
namespace {

struct HabitReport {
  session::Habits habits;
  std::vector<session::FoundHabit> found;
};

struct HabitAnalysis {
  double progress = 0;
  /// One for each scale that has games. The first is shown.
  std::optional<std::vector<HabitReport>> reports = std::nullopt;
};

using SharedAnalysis = std::shared_ptr<HabitAnalysis>;

Job habits_job(const session::Tutor& tutor, const std::vector<session::OwnGame>& games,
               const SharedAnalysis& analysis) {
  return [&tutor, games, analysis](JobContext& context) -> AppTask {
    std::map<Scale, session::Habits> by_scale;
    double done = 0;
    for (const session::OwnGame& own : games) {
      if (context.stop().stop_requested()) break;
      context.post([analysis, share = done++ / static_cast<double>(games.size())](App&) {
        analysis->progress = share;
      });
      const Result<Record> record = context.read(tutor.game(), own.path);
      if (!record) continue;
      const session::EngineReply reply =
          context.answer({session::EngineRequest::Kind::review, record->history}, {});
      if (!reply.error) by_scale[reply.review.scale].add(tutor, *record, reply.review, own.player);
    }
    std::vector<HabitReport> reports;
    for (const auto& [scale, habits] : by_scale) {
      HabitReport& report = reports.emplace_back();
      report.habits = habits;
      report.found = session::find_habits(habits, tutor);
    }
    return [analysis, reports](App&) { analysis->reports = reports; };
  };
}

Phrase total_cost(const session::Habits& habits) {
  return plural("In {count} game, your mistakes cost {amount}.",
                "In {count} games, your mistakes cost {amount} a game.", habits.games(),
                {{"amount", amount(habits.loss_per_game(), habits.scale)}});
}

std::vector<Block> total_blocks(Game game, const session::Habits& habits) {
  std::vector<std::vector<Phrase>> rows{{phrase("Mistake"), phrase("Times"), phrase("Per game")}};
  for (const Slip kind : slips_of(game)) {
    rows.push_back({describe(kind), verbatim(fmt::to_string(habits.slips(kind))),
                    amount(habits.loss_per_game(kind), habits.scale)});
  }
  std::vector<Block> blocks{table(rows)};
  if (habits.games() < 2) return blocks;

  Block chart{Block::Kind::chart,
              phrase("What each game's mistakes cost. Lower is better.") + describe_trend(habits)};
  chart.tells_trend = true;
  for (const double lost : habits.lost_by_game) {
    chart.values.push_back(habits.scale == Scale::chance ? 100 * lost : lost);
  }
  blocks.push_back(chart);
  return blocks;
}

std::vector<Block> habits_page(const HabitReport& report) {
  std::vector<Block> page;
  for (const Phrase& text : describe_habits(report.found, report.habits))
    page.push_back(paragraph(text));
  page.push_back(paragraph(total_cost(report.habits) + unit_explanation(report.habits.scale) +
                           describe_basis(report.habits)));
  return page;
}

Row retry_row(const Narrator& narrator, const session::MissedPosition& missed, Scale scale) {
  return {phrase("Game {game}, turn {turn}", {{"game", missed.game}, {"turn", missed.turn}}),
          narrator.describe_choice(missed.judgement.played,
                                   shown_name(missed.seats.at(missed.judgement.player))) +
              phrase("Can you do better this time?"),
          [missed](App& app) {
            start_second_try(app, missed.position, missed.seats, missed.judgement.played);
          },
          amount(missed.judgement.loss, scale)};
}

void add_report(Menu& menu, const App& app, const SharedAnalysis& analysis) {
  const HabitReport& report = analysis->reports->front();
  const session::Habits& habits = report.habits;
  menu.text = report.found.empty()
                  ? total_cost(habits) + describe_habits({}, habits).front()
                  : report.found.front().habit.name + report.found.front().habit.advice;
  menu.blocks = total_blocks(app.game(), habits);
  menu.rows.push_back({phrase("All your habits"), describe_basis(habits),
                       [page = habits_page(report)](App& task_app) {
                         show_page(task_app, phrase("Habits"), page);
                       }});
  if (analysis->reports->size() > 1) {
    menu.rows.push_back(
        {habits.scale == Scale::chance ? phrase("Your solo games")
                                       : phrase("Your games with others"),
         {},
         [analysis](App&) { std::swap(analysis->reports->front(), analysis->reports->back()); }});
  }
  for (const session::MissedPosition& missed : habits.worst) {
    menu.rows.push_back(retry_row(app.game_module().narrator, missed, habits.scale));
    if (&missed == &habits.worst.front())
      menu.rows.back().look.section = phrase("Your costliest moments");
  }
}

Menu habits_menu(const App& app, const SharedAnalysis& analysis) {
  Menu menu{phrase("Habits"), {}, {}, Menu::Form::panel};
  if (!analysis->reports) {
    menu.text = phrase("The coach is looking through your games...");
    menu.progress = analysis->progress;
  } else if (analysis->reports->empty()) {
    menu.text = phrase("Finish a game, and it will show here.");
  } else {
    add_report(menu, app, analysis);
  }
  menu.rows.push_back(closing_row(phrase("Back"), {}));
  return menu;
}

}  // namespace

void open_habits(App& app) {
  app.library().with_games([](App& task_app) {
    const auto analysis = std::make_shared<HabitAnalysis>();
    const auto games = session::games_for_habits(task_app.library().games(), task_app.game(),
                                                 task_app.preferences().profile());
    open_menu(task_app, [analysis](const App& menu_app) {
      return habits_menu(menu_app, analysis);
    }).start_job(habits_job(task_app.game_module().tutor, games, analysis));
  });
}

}  // namespace slidestop::app
