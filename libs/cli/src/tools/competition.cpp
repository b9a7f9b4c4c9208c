#include "tools/competition.hpp"

#include <fmt/format.h>

#include <cmath>
#include <cstdlib>

#include "base/text.hpp"
#include "cli/tools/interruption.hpp"
#include "cli/tools/progress_bar.hpp"
#include "engine/tournament.hpp"
#include "tools/game_saver.hpp"

namespace slidestop::cli {
namespace {

constexpr int max_threads = 256;

Result<int> timeout_ms_of(const Arguments& arguments) {
  const std::string text = arguments.value("timeout").value_or("10");
  const std::string number(trim(text));
  char* end = nullptr;
  // Not every standard library has from_chars for fractions.
  const double seconds = std::strtod(number.c_str(), &end);
  if (*end == '\0' && seconds >= 0.001 && seconds <= 86'400) {
    return static_cast<int>(std::lround(seconds * 1000));
  }
  return Error{ErrorKind::out_of_range,
               "--timeout takes seconds from 0.001 to 86400, not " + quote(text)};
}

/// The saver may be null.
MatchPlan seated_plan(const Invocation& invocation, const Competition& competition,
                      GameSaver* saver) {
  MatchPlan plan = competition.plan;
  for (int index = 0; index < std::ssize(competition.competitors); ++index) {
    const Competitor& competitor = competition.competitors[index];
    BotOptions bot = competition.bots;
    bot.command = competitor.command;
    if (saver != nullptr) {
      bot.on_error_line = [saver, index](std::string_view line) { saver->log(index, line); };
    }
    plan.entrants[index] =
        !competitor.is_bot()
            ? computer_entrant(invocation.game(), competitor.seat, invocation.folders.cache)
            : bot_entrant(bot);
  }
  if (saver != nullptr)
    plan.on_game = [saver](const PlayedGame& game) { return saver->save(game); };
  return plan;
}

Result<std::string> play_with_bar(const PlayGames& play, const MatchPlan& plan,
                                  const std::stop_token& stop) {
  ProgressBar bar;
  return play(
      plan, [&](double done) { bar.show(done); }, stop);
}

}  // namespace

Result<Competition> competition_of(const Invocation& invocation, int seats) {
  const Arguments& arguments = invocation.arguments;
  const auto start = invocation.game_module.tools.match_start(seats, arguments);
  if (!start) return start.error();
  const auto games = arguments.number("games", MatchPlan().games, 1, max_tournament_games);
  if (!games) return games.error();
  const auto threads = arguments.number("threads", 0, 1, max_threads);
  if (!threads) return threads.error();
  const auto timeout = timeout_ms_of(arguments);
  if (!timeout) return timeout.error();
  if (arguments.value("save") == "") return Error{ErrorKind::bad_text, "--save needs a folder"};
  const auto competitors = parse_competitors(invocation.game(), arguments.operands);
  if (!competitors) return competitors.error();
  return Competition{*competitors,
                     {.start = *start,
                      .entrants = std::vector<Entrant>(competitors->size()),
                      .games = *games,
                      .seed = invocation.seed,
                      .threads = *threads},
                     {.tell_legal = arguments.has("tell-legal"), .timeout_ms = *timeout}};
}

Exit run_competition(const Invocation& invocation, const Competition& competition, int total_games,
                     const PlayGames& play) {
  std::unique_ptr<GameSaver> saver;
  if (const auto folder = invocation.arguments.value("save")) {
    saver = std::make_unique<GameSaver>(*folder, competition.competitors, total_games);
    if (const auto opened = saver->open(); !opened) return error_exit(opened.error());
  }
  const MatchPlan plan = seated_plan(invocation, competition, saver.get());
  return run_until_interrupted([&](const std::stop_token& stop) {
    const auto report = play_with_bar(play, plan, stop);
    if (!report) return error_exit(report.error());
    if (const auto printed = print(*report); !printed) return error_exit(printed.error());
    const auto logged = saver ? saver->check_logs() : Result<>();
    return logged ? Exit{} : error_exit(logged.error());
  });
}

std::string forfeit_text(const Forfeit& forfeit, const std::string& name) {
  const std::string last_output =
      forfeit.last_output.empty() ? "" : fmt::format(" (it last wrote: {})", forfeit.last_output);
  return fmt::format("game {}: {} forfeits: {}{}. Position: {}\n  The legal answers were {}.\n",
                     forfeit.game + 1, name, forfeit.cause, last_output,
                     to_string(forfeit.position), legal_answers(forfeit.position));
}

Json forfeits_json(const std::vector<Forfeit>& forfeits, const Competition& competition) {
  Json all = Json::array();
  for (const Forfeit& forfeit : forfeits) {
    Json legal = Json::array();
    for (const Action& action : choices_of(forfeit.position)) legal.push_back(to_string(action));
    all.push_back(Json::object({{"game", forfeit.game + 1},
                                {"name", competition.competitors[forfeit.entrant].name},
                                {"cause", forfeit.cause},
                                {"position", to_string(forfeit.position)},
                                {"legal", legal}}));
  }
  return all;
}

Json standing_json(const Standing& standing, const Competitor& competitor) {
  return Json::object({{"name", competitor.name},
                       {"player", competitor.is_bot() ? "exec:" : competitor.player},
                       {"score", standing.score.mean},
                       {"low", standing.score.low},
                       {"high", standing.score.high},
                       {"won", standing.won},
                       {"drawn", standing.drawn},
                       {"lost", standing.lost},
                       {"forfeited", standing.forfeited}});
}

}  // namespace slidestop::cli
