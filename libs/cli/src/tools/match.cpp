#include <fmt/format.h>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "tools/commands.hpp"
#include "tools/competition.hpp"

namespace slidestop::cli {
namespace {

std::string label_of(const Competitor& competitor) {
  return competitor.was_named ? competitor.name : printable(competitor.player);
}

std::string standing_text(const Standing& standing) {
  const auto [mean, low, high] = standing.score;
  return fmt::format("{:.1f}% (95% interval {:.1f}% to {:.1f}%), won {}, drawn {}, lost {}",
                     100 * mean, 100 * low, 100 * high, standing.won, standing.drawn,
                     standing.lost);
}

std::string solo_text(const MatchResult& result) {
  std::string text = "no game was finished";
  if (const auto& turns = result.turns) {
    text = fmt::format("{:.3f} mean turns (95% interval {:.3f} to {:.3f})", turns->mean, turns->low,
                       turns->high);
  }
  if (const int endless = result.standings.front().drawn; endless > 0) {
    text += fmt::format(", {} given up after {} turns", endless, max_match_turns);
  }
  return text;
}

std::string match_text(const Competition& competition, const MatchResult& result) {
  const auto& players = competition.competitors;
  std::string text;
  for (const Forfeit& forfeit : result.first_forfeits) {
    text += forfeit_text(forfeit, label_of(players[forfeit.entrant]));
  }
  for (std::size_t entrant = 0; entrant < players.size() && result.games > 0; ++entrant) {
    const Standing& standing = result.standings[entrant];
    text += fmt::format("{}: {}", label_of(players[entrant]),
                        players.size() == 1 ? solo_text(result) : standing_text(standing));
    if (standing.forfeited > 0) text += fmt::format(", forfeited {}", standing.forfeited);
    text += '\n';
  }
  return text + fmt::format("{}, seed {}\n", counted(result.games, "game"), competition.plan.seed);
}

std::string match_json(const Competition& competition, const MatchResult& result) {
  Json standings = Json::array();
  for (std::size_t entrant = 0; entrant < competition.competitors.size(); ++entrant) {
    standings.push_back(standing_json(result.standings[entrant], competition.competitors[entrant]));
  }
  Json json = Json::object({{"games", result.games},
                            {"seed", competition.plan.seed},
                            {"standings", standings},
                            {"forfeits", forfeits_json(result.first_forfeits, competition)}});
  if (const auto& turns = result.turns) {
    json["turns"] =
        Json::object({{"mean", turns->mean}, {"low", turns->low}, {"high", turns->high}});
  }
  return json_line(json) + '\n';
}

}  // namespace

Exit run_match(const Invocation& invocation) {
  const auto players = static_cast<int>(invocation.arguments.operands.size());
  if (players == 0)
    return invocation.wrong_usage("a match needs players, as in: match master hard");
  auto competition = competition_of(invocation, players);
  if (!competition) return invocation.wrong_usage(competition.error().message);
  competition->shows_bot_errors = true;
  const auto play = [&](const MatchPlan& plan, const Progress& progress,
                        const std::stop_token& stop) -> Result<std::string> {
    const auto result = play_match(plan, progress, stop);
    if (!result) return result.error();
    return invocation.wants_json() ? match_json(*competition, *result)
                                   : match_text(*competition, *result);
  };
  return run_competition(invocation, *competition, competition->plan.games, play);
}

}  // namespace slidestop::cli
