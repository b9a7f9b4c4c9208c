#include <fmt/format.h>

#include "session/career.hpp"
#include "session/owners.hpp"
#include "storage/archive.hpp"
#include "storage/household.hpp"
#include "tools/commands.hpp"
#include "tools/formatting.hpp"
#include "tools/json.hpp"

namespace slidestop::cli {
namespace {

Json tally_json(const std::string& name, const session::Tally& tally) {
  return Json::object({{"name", name},
                       {"played", tally.played},
                       {"won", tally.won},
                       {"lost", tally.lost},
                       {"drawn", tally.drawn}});
}

Json career_json(const session::Career& career) {
  Json opponents = Json::array();
  for (const auto& [opponent, tally, is_earlier] : career.opponents) {
    Json met = tally_json(opponent.name, tally);
    met["computer"] = opponent.is_computer() ? Json(computer_id(opponent)) : Json();
    if (opponent.kind() == SeatKind::remote) met["remote"] = true;
    if (is_earlier) met["earlier"] = true;
    opponents.push_back(std::move(met));
  }
  Json json = tally_json(career.person.name, career.tally);
  if (career.is_earlier) json["earlier"] = true;
  json["streak"] = career.streak;
  json["best_streak"] = career.best_streak;
  json["best_solo"] = or_null(career.best_solo);
  json["stars"] = career.star_count();
  json["opponents"] = std::move(opponents);
  return json;
}

std::string careers_table(Game game, const std::vector<session::Career>& careers) {
  if (careers.empty()) return "Nobody has finished a game that counts yet.\n";
  const bool has_solo = fewest_players(game) == 1;
  TextRows rows{{"name", "played", "won", "lost", "drawn", "best streak", "stars"}};
  if (has_solo) rows.back().emplace_back("best solo");
  for (const session::Career& career : careers) {
    auto& row = rows.emplace_back(1, career.person.name + (career.is_earlier ? " (earlier)" : ""));
    const auto [played, won, drawn, lost] = career.tally;
    for (const int figure : {played, won, lost, drawn, career.best_streak, career.star_count()}) {
      row.push_back(fmt::to_string(figure));
    }
    if (has_solo) row.push_back(career.best_solo ? fmt::to_string(*career.best_solo) : "-");
  }
  return table_text(rows);
}

}  // namespace

Exit run_stats(const Invocation& invocation) {
  const session::Tutor& tutor = invocation.game_module.tutor;
  auto games = storage::Archive(invocation.folders, tutor).list();
  for (const session::Summary& game : games) {
    if (game.problem) print_stderr(fmt::format("warning: {}\n", game.problem->message));
  }
  const auto household = storage::load_household(invocation.folders);
  if (household.problem) print_stderr(fmt::format("warning: {}\n", household.problem->message));

  session::Owners(household.value).identify(games);
  const auto careers =
      session::careers_in(session::counted_games(std::move(games)), household.value, tutor);
  if (!invocation.wants_json()) return {0, careers_table(invocation.game(), careers)};
  std::string text;
  for (const session::Career& career : careers) text += json_line(career_json(career)) + '\n';
  return {0, text};
}

}  // namespace slidestop::cli
