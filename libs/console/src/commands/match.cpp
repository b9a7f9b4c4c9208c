#include "engine/match.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "commands/bot.hpp"
#include "commands/invocation.hpp"
#include "io/interruption.hpp"
#include "io/output.hpp"
#include "io/progress_bar.hpp"
#include "rules/cantstop/notation.hpp"
#include "rules/text.hpp"
#include "rules/unicode.hpp"

namespace slidestop::console {
namespace {

constexpr int most_games = 10'000'000;
constexpr int most_threads = 256;

Result<std::chrono::milliseconds> timeout_of(const Arguments& arguments) {
  const std::string text = arguments.value("timeout").value_or("10");
  const double seconds = parse_number<double>(trim(text)).value_or(0);
  if (seconds >= 0.001 && seconds <= 86'400) {
    return std::chrono::milliseconds(std::lround(seconds * 1000));
  }
  return Error{ErrorKind::out_of_range,
               "--timeout takes seconds from 0.001 to 86400, not " + quote(text)};
}

Result<Position> match_start(Game game, const Arguments& arguments) {
  const auto players = static_cast<int>(arguments.operands.size());
  auto standard = start_position(game, players);
  if (!standard || game == Game::slide5) return standard;
  const auto goal = arguments.number("goal", cantstop::standard_goal, cantstop::standard_goal,
                                     cantstop::highest_goal(1));
  if (!goal) return goal.error();
  const auto variant = cantstop::parse_variant(arguments.value("variant").value_or("standard"));
  if (!variant) return variant.error();
  const auto start =
      cantstop::State::create({.players = players, .goal = *goal, .variant = *variant});
  if (!start) return start.error();
  return Position{*start};
}

Result<Entrant> entrant_of(const Invocation& invocation, const std::string& player,
                           std::chrono::milliseconds timeout) {
  const std::size_t colon = player.find(':');
  const std::string kind = colon == std::string::npos ? "" : lower_case(player.substr(0, colon));
  const std::string rest = player.substr(colon + 1);
  if (kind == "exec" && !trim(rest).empty()) return bot_entrant(rest, timeout);
  const auto level = parse_level(invocation.game, kind == "cpu" ? rest : player);
  if (!level) return Error{level.error().kind, level.error().message + ", or exec:COMMAND"};
  return level_entrant(invocation.game, *level, invocation.folders.cache);
}

Result<MatchPlan> plan_of(const Invocation& invocation) {
  const Arguments& arguments = invocation.arguments;
  if (arguments.operands.empty()) {
    return Error{ErrorKind::bad_text, "a match needs players, as in: match master hard"};
  }
  const auto start = match_start(invocation.game, arguments);
  if (!start) return start.error();
  const auto games = arguments.number("games", MatchPlan().games, 1, most_games);
  if (!games) return games.error();
  const auto threads = arguments.number("threads", 0, 1, most_threads);
  if (!threads) return threads.error();
  const auto timeout = timeout_of(arguments);
  if (!timeout) return timeout.error();

  MatchPlan plan{.start = *start, .games = *games, .seed = invocation.seed, .threads = *threads};
  for (const std::string& player : arguments.operands) {
    const auto entrant = entrant_of(invocation, player, *timeout);
    if (!entrant) return entrant.error();
    plan.entrants.push_back(*entrant);
  }
  return plan;
}

std::string standing_words(const Standing& standing) {
  const auto [mean, low, high] = standing.score;
  return fmt::format("{:.1f}% (95% interval {:.1f}% to {:.1f}%), won {}, drawn {}, lost {}",
                     100 * mean, 100 * low, 100 * high, standing.won, standing.drawn,
                     standing.lost);
}

std::string solo_words(const MatchResult& result) {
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

std::string match_report(const Invocation& invocation, const MatchResult& result) {
  const auto& players = invocation.arguments.operands;
  std::string text;
  for (const Forfeit& forfeit : result.first_forfeits) {
    text += fmt::format("game {}: {} forfeits: {}. Position: {}\n", forfeit.game + 1,
                        printable(players[forfeit.entrant]), forfeit.cause,
                        to_string(forfeit.position));
  }
  for (std::size_t entrant = 0; entrant < players.size() && result.games > 0; ++entrant) {
    const Standing& standing = result.standings[entrant];
    text += fmt::format("{}: {}", printable(players[entrant]),
                        players.size() == 1 ? solo_words(result) : standing_words(standing));
    if (standing.forfeited > 0) text += fmt::format(", forfeited {}", standing.forfeited);
    text += '\n';
  }
  return text + fmt::format("{}, seed {}\n", counted(result.games, "game"), invocation.seed);
}

Result<MatchResult> play_with_progress(const MatchPlan& plan, const std::stop_token& stop) {
  ProgressBar bar;
  return play_match(
      plan, [&](double done) { bar.show(done); }, stop);
}

}  // namespace

int run_match(const Invocation& invocation) {
  const auto plan = plan_of(invocation);
  if (!plan) return invocation.wrong_usage(plan.error().message);
  const Interruption interruption;
  const auto result = play_with_progress(*plan, interruption.token());
  if (!result) return Invocation::failure(result.error());
  print(match_report(invocation, *result));
  return result->games == plan->games ? 0 : exit_interrupted;
}

}  // namespace slidestop::console
