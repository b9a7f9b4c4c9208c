// The Habits page, which summarises the mistakes in a player's recent games.

#include "session/habits.hpp"

#include <fmt/format.h>

#include "app/text/advice.hpp"
#include "menus.hpp"

namespace slidestop::app {
namespace {

using session::OwnGame;

struct HabitAnalysis {
  double progress = 0;
  std::optional<session::Habits> habits = std::nullopt;
};

/// Oldest first. Solo games are measured in turns, so they are used only if there are no others.
std::vector<OwnGame> own_games(const App& app) {
  auto games =
      session::games_for_habits(app.library().games(), app.game(), app.preferences().profile());
  if (!std::ranges::all_of(games, &OwnGame::is_solo))
    std::erase_if(games, std::mem_fn(&OwnGame::is_solo));
  return games;
}

Job habits_job(Game game, const std::vector<OwnGame>& games,
               const std::shared_ptr<HabitAnalysis>& analysis) {
  return [game, games, analysis](JobContext& context) -> AppTask {
    session::Habits habits;
    double done = 0;
    for (const OwnGame& own : games) {
      if (context.stop().stop_requested()) break;
      context.post([analysis, share = done++ / static_cast<double>(games.size())](App&) {
        analysis->progress = share;
      });
      const Result<Record> record = context.read(game, own.path);
      if (!record) continue;
      const session::EngineReply reply =
          context.answer({session::EngineRequest::Kind::review, record->history}, {});
      if (reply.error) continue;
      habits.scale = reply.review.scale;
      habits.add(*record, reply.review, own.player);
    }
    return [analysis, habits](App&) { analysis->habits = habits; };
  };
}

std::vector<Block> habit_blocks(Game game, const session::Habits& habits) {
  std::vector<std::vector<Phrase>> rows{{phrase("Mistake"), phrase("Times"), phrase("Per game")}};
  for (const Slip kind : slips_of(game)) {
    const auto total = habits.by_kind.find(kind);
    rows.push_back(
        {describe(kind),
         verbatim(fmt::to_string(total == habits.by_kind.end() ? 0 : total->second.count)),
         amount(habits.loss_per_game(kind), habits.scale)});
  }
  std::vector<Block> blocks{table(rows)};
  if (habits.games() < 2) return blocks;
  const auto [older, newer] = habits.trend();
  Block chart{
      Block::Kind::chart,
      phrase("What each game's mistakes cost. Lower is better.") +
          phrase("In your older games it was {older}, and in your newer ones {newer}.",
                 {{"older", amount(older, habits.scale)}, {"newer", amount(newer, habits.scale)}})};
  for (const double lost : habits.lost_by_game) {
    chart.values.push_back(habits.scale == Scale::chance ? 100 * lost : lost);
  }
  blocks.push_back(chart);
  return blocks;
}

Menu habits_menu(Game game, const std::shared_ptr<HabitAnalysis>& analysis) {
  Menu menu{phrase("Habits"), {}, {}, Menu::Form::panel};
  if (!analysis->habits) {
    menu.text = phrase("The coach is looking through your games...");
    menu.progress = analysis->progress;
  } else if (const session::Habits& habits = *analysis->habits; habits.games() == 0) {
    menu.text = phrase("Finish a game, and it will show here.");
  } else {
    menu.text = plural("In {count} game, your mistakes cost {amount}.",
                       "In {count} games, your mistakes cost {amount} a game.", habits.games(),
                       {{"amount", amount(habits.loss_per_game(), habits.scale)}});
    menu.text += unit_explanation(habits.scale);
    menu.blocks = habit_blocks(game, habits);
    for (const session::MissedPosition& missed : habits.worst) {
      menu.rows.push_back(
          {phrase("Try again: {mistake}", {{"mistake", describe(missed.judgement.slip)}}),
           phrase("Can you do better this time?"),
           [missed](App& app) {
             start_second_try(app, missed.position, missed.seats, missed.judgement.played);
           },
           amount(missed.judgement.loss, habits.scale)});
    }
    if (!menu.rows.empty()) menu.rows.front().look.section = phrase("Your costliest moments");
  }
  menu.rows.push_back(closing_row(phrase("Back"), {}));
  return menu;
}

}  // namespace

void open_habits(App& app) {
  app.library().with_games([](App& task_app) {
    const auto analysis = std::make_shared<HabitAnalysis>();
    open_menu(task_app, [analysis](const App& menu_app) {
      return habits_menu(menu_app.game(), analysis);
    }).start_job(habits_job(task_app.game(), own_games(task_app), analysis));
  });
}

}  // namespace slidestop::app
