// The daily solo game: its par, the household's scores, and which attempt counts.

#include <fmt/format.h>

#include <limits>
#include <map>

#include "menus.hpp"
#include "session/challenges.hpp"

namespace slidestop::app {
namespace {

/// The number of turns that the master level takes with these dice.
std::optional<int> par_of(Record game, JobContext& context) {
  game.seats.front().occupant = Level::master;
  while (!game.is_finished()) {
    const session::EngineReply reply =
        context.answer({session::EngineRequest::Kind::move, game.history, game.seats.front(),
                        game.computer_seed()},
                       {});
    if (reply.error || !game.take(reply.action)) return std::nullopt;
  }
  return game.history.turns_ended();
}

void start_daily_dice(App& app) {
  const std::string date = app.services().today();
  // Claim the attempt on disk, so that two processes cannot both get the first attempt.
  app.library().add_achievement(
      session::daily_dice_id(date), [date](App& task_app, bool is_first_attempt) {
        Record game = session::daily_game(task_app.game(), date, own_seat(task_app));
        game.practice = !is_first_attempt;
        start_game(task_app, game);
        // Save now, so that a player who leaves before rolling can resume their one counted
        // attempt.
        if (is_first_attempt) save_open_game(task_app);
      });
}

/// Everyone in the household, the fewest turns first.
Block household_scores(const App& app, const std::string& date) {
  constexpr int no_score = std::numeric_limits<int>::max();
  const std::vector<session::Career> careers = careers_of(app, app.game());
  std::vector<session::Profile> members = app.preferences().household().members();
  if (members.empty()) members.push_back(app.preferences().profile());
  std::multimap<int, std::string> by_turns;
  for (const session::Profile& member : members) {
    const auto days = session::career_of(member, careers, app.game_module().tutor).daily_turns;
    by_turns.emplace(days.contains(date) ? days.at(date) : no_score, member.name);
  }
  std::vector<std::vector<Phrase>> rows{{phrase("Today's scores"), phrase("Turns")}};
  for (const auto& [turns, name] : by_turns) {
    rows.push_back({shown_name(Seat{name}),
                    turns == no_score ? phrase("no score") : verbatim(fmt::to_string(turns))});
  }
  return table(rows);
}

void open_with_scores(App& app) {
  const std::string date = app.services().today();
  const auto par = std::make_shared<Phrase>();
  MenuLayer& layer =
      open_menu(app, [date, par, scores = household_scores(app, date)](const App& menu_app) {
        const std::string today = menu_app.services().today();
        const bool has_played = menu_app.library().done().contains(session::daily_dice_id(today));
        return Menu{.title = phrase("Today's solo game"),
                    .text = today == date ? *par : Phrase(),
                    .rows = {{has_played ? phrase("Play again for practice") : phrase("Play"),
                              phrase("Everyone gets the same dice. Only your first go counts."),
                              start_daily_dice},
                             closing_row(phrase("Back"), {})},
                    .form = Menu::Form::panel,
                    .blocks = {today == date ? scores : household_scores(menu_app, today)}};
      });
  layer.start_job(
      [par, game = session::daily_game(app.game(), date, {})](JobContext& context) -> AppTask {
        return [par, turns = par_of(game, context)](App&) {
          if (!turns) return;
          *par = plural("Par is {count} turn: that is what Master takes.",
                        "Par is {count} turns: that is what Master takes.", *turns);
        };
      });
}

}  // namespace

void open_daily_dice(App& app) { app.library().with_games(open_with_scores); }

}  // namespace slidestop::app
