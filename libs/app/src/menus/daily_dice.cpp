// The daily solo game: its medals, the household's scores, and which attempt counts.

#include <fmt/format.h>

#include <limits>
#include <map>

#include "menus.hpp"
#include "session/challenges.hpp"

namespace slidestop::app {
namespace {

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

bool has_played_today(const App& app) {
  return app.library().done().contains(session::daily_dice_id(app.services().today()));
}

void open_with_scores(App& app) {
  const std::string date = app.services().today();
  open_menu(app, [date, scores = daily_scores(app, date)](const App& menu_app) {
    const std::string today = menu_app.services().today();
    const std::optional<int> par = menu_app.library().par(today);
    return Menu{
        .title = phrase("Today's solo game"),
        .text = par ? medal_targets(*par) : Phrase(),
        .rows = {{has_played_today(menu_app) ? phrase("Play again for practice") : phrase("Play"),
                  phrase("Everyone gets the same dice. Only your first go counts."),
                  start_daily_dice},
                 closing_row(phrase("Back"), {})},
        .form = Menu::Form::panel,
        .blocks = {today == date ? scores : daily_scores(menu_app, today)}};
  });
}

}  // namespace

Phrase medal_name(session::Medal medal) {
  if (medal == session::Medal::gold) return phrase("Gold");
  return medal == session::Medal::silver ? phrase("Silver") : phrase("Bronze");
}

Phrase medal_targets(int par) {
  return plural("Gold takes {count} turn, as Master does.",
                "Gold takes {count} turns, as Master does.", par) +
         plural("Silver takes {count} turn, and bronze is for finishing.",
                "Silver takes {count} turns, and bronze is for finishing.",
                session::turns_for_silver(par));
}

Block daily_scores(const App& app, const std::string& date) {
  constexpr int no_score = std::numeric_limits<int>::max();
  const std::vector<session::Career> careers = careers_of(app, app.game());
  std::vector<session::Profile> members = app.preferences().household().members();
  if (members.empty()) members.push_back(app.preferences().profile());
  std::multimap<int, std::string> by_turns;
  for (const session::Profile& member : members) {
    const auto days = session::career_of(member, careers, app.game_module().tutor).daily_turns;
    by_turns.emplace(days.contains(date) ? days.at(date) : no_score, member.name);
  }
  const std::optional<int> par = app.library().par(date);
  std::vector<std::vector<Phrase>> rows{{phrase("Today"), phrase("Turns"), phrase("Medal")}};
  for (const auto& [turns, name] : by_turns) {
    const bool has_score = turns != no_score;
    rows.push_back({shown_name(Seat{name}),
                    has_score ? verbatim(fmt::to_string(turns)) : phrase("no score"),
                    has_score && par ? medal_name(session::medal_for(turns, *par)) : Phrase()});
  }
  return table(rows);
}

Row daily_dice_row(const App& app, const session::Career& career) {
  const std::string date = app.services().today();
  Row row{phrase("Solo game"), phrase("Everyone gets the same dice. Only your first go counts."),
          has_played_today(app) ? open_daily_dice : start_daily_dice};
  row.look.done = has_played_today(app);
  const std::optional<int> par = app.library().par(date);
  if (par && career.daily_turns.contains(date)) {
    row.value = medal_name(session::medal_for(career.daily_turns.at(date), *par));
  } else if (par && !row.look.done) {
    row.value = plural("gold in {count} turn", "gold in {count} turns", *par);
  }
  return row;
}

void open_daily_dice(App& app) {
  app.library().find_par(app.layers().top(), app.services().today(),
                         [](App& task_app) { task_app.library().with_games(open_with_scores); });
}

}  // namespace slidestop::app
