#include "tools/competition.hpp"

#include <fmt/format.h>

#include <cmath>
#include <cstdlib>
#include <mutex>
#include <set>

#include "base/text.hpp"
#include "cli/tools/interruption.hpp"
#include "cli/tools/progress_bar.hpp"
#include "engine/tournament.hpp"
#include "os/parallel.hpp"
#include "tools/bot_trial.hpp"
#include "tools/game_saver.hpp"

namespace slidestop::cli {
namespace {

constexpr int max_threads = 256;

Result<int> milliseconds_of(const Arguments& arguments, std::string_view option, int fallback) {
  const auto text = arguments.value(option);
  if (!text) return fallback;
  const std::string number(trim(*text));
  char* end = nullptr;
  // Not every standard library has from_chars for fractions.
  const double seconds = std::strtod(number.c_str(), &end);
  if (*end == '\0' && seconds >= 0.001 && seconds <= 86'400) {
    return static_cast<int>(std::lround(seconds * 1000));
  }
  return Error{ErrorKind::out_of_range,
               fmt::format("--{} takes seconds from 0.001 to 86400, not {}", option, quote(*text))};
}

std::string with_last_output(std::string_view cause, const std::string& last_output) {
  if (last_output.empty()) return std::string(cause);
  // This is how a program usually ends after an error message, so it adds nothing to the message.
  constexpr std::string_view usual_ending = " (exit status 1)";
  if (cause.ends_with(usual_ending)) cause.remove_suffix(usual_ending.size());
  return fmt::format("{} (it last wrote: {})", cause, last_output);
}

/// Standard error, which the threads share for progress and for lines of text.
class StatusOutput {
 public:
  void print_line(std::string_view line) {
    const std::scoped_lock lock(mutex_);
    bar_.clear();
    print_stderr(fmt::format("{}\n", line));
    show_awaited();
  }

  void set_awaited(const std::string& name, bool is_awaited) {
    const std::scoped_lock lock(mutex_);
    awaited_.erase(name);
    if (is_awaited) awaited_.insert(name);
    bar_.clear();
    show_awaited();
  }

  void show_progress(double done) {
    if (!bar_.is_visible()) return;
    const std::scoped_lock lock(mutex_);
    bar_.show(done);
  }

 private:
  void show_awaited() {
    if (!awaited_.empty()) bar_.show_text(fmt::format("Trying {}...", *awaited_.begin()));
  }

  std::mutex mutex_;
  ProgressBar bar_;
  std::set<std::string> awaited_;
};

/// One run of a competition, from the bots' trials to the report.
class CompetitionRun {
 public:
  /// The saver may be null.
  CompetitionRun(const Invocation& invocation, const Competition& competition, GameSaver* saver)
      : invocation_(invocation), competition_(competition), saver_(saver) {}

  Result<std::string> report(const PlayGames& play, const std::stop_token& stop) {
    MatchPlan plan = competition_.plan;
    const auto enter = [&](std::size_t index) {
      plan.entrants[index] = entrant(static_cast<int>(index), stop);
    };
    // A stopped trial ends at once, and even a report of no games needs every entrant.
    os::parallel_for(
        plan.entrants.size(), {}, [&] { return enter; },
        plan.threads > 0 ? plan.threads : os::core_count());
    if (saver_ != nullptr)
      plan.on_game = [&](const PlayedGame& game) { return saver_->save(game); };
    return play(
        plan, [&](double done) { status_.show_progress(done); }, stop);
  }

 private:
  Entrant entrant(int index, const std::stop_token& stop) {
    const Competitor& competitor = competition_.competitors[index];
    if (!competitor.is_bot()) {
      return computer_entrant(invocation_.game(), competitor.seat, invocation_.folders.cache);
    }
    BotOptions bot = competition_.bots;
    bot.command = competitor.command;
    bot.on_error_line = [this, index](std::string_view line) { pass_on(index, line); };

    status_.set_awaited(competitor.seat.name, true);
    const auto failed = run_trial(bot, competition_.plan.start, stop);
    status_.set_awaited(competitor.seat.name, false);
    if (!failed) return bot_entrant(bot);
    status_.print_line(fmt::format("{} cannot play: {}.", screen_name(competitor),
                                   with_last_output(failed->cause, failed->last_output)));
    // A bot that fails quickly still goes through its games, whose records show where it fails.
    if (!failed->hangs) return bot_entrant(bot);
    for (const std::string& line : failed->error_lines) pass_on(index, line);
    return forfeiting_entrant(fmt::format("before the games, {}", failed->cause));
  }

  void pass_on(int index, std::string_view error_line) {
    if (saver_ != nullptr) {
      saver_->log(index, error_line);
    } else if (competition_.shows_bot_errors) {
      status_.print_line(error_line);
    }
  }

  const Invocation& invocation_;
  const Competition& competition_;
  GameSaver* saver_;
  StatusOutput status_;
};

}  // namespace

Result<Competition> competition_of(const Invocation& invocation, int seats) {
  const Arguments& arguments = invocation.arguments;
  const auto start = invocation.game_module.tools.match_start(seats, arguments);
  if (!start) return start.error();
  const auto games = arguments.number("games", MatchPlan().games, 1, max_tournament_games);
  if (!games) return games.error();
  const auto threads = arguments.number("threads", 0, 1, max_threads);
  if (!threads) return threads.error();
  const auto timeout = milliseconds_of(arguments, "timeout", BotOptions().timeout_ms);
  if (!timeout) return timeout.error();
  const auto start_timeout =
      milliseconds_of(arguments, "start-timeout", BotOptions().start_timeout_ms);
  if (!start_timeout) return start_timeout.error();
  if (arguments.value("save") == "") return Error{ErrorKind::bad_text, "--save needs a folder"};
  const auto competitors = parse_competitors(invocation.game(), arguments.operands);
  if (!competitors) return competitors.error();
  return Competition{*competitors,
                     {.start = *start,
                      .entrants = std::vector<Entrant>(competitors->size()),
                      .games = *games,
                      .seed = invocation.seed,
                      .threads = *threads},
                     {.tell_legal = arguments.has("tell-legal"),
                      .timeout_ms = *timeout,
                      .start_timeout_ms = *start_timeout}};
}

Exit run_competition(const Invocation& invocation, const Competition& competition, int total_games,
                     const PlayGames& play) {
  std::unique_ptr<GameSaver> saver;
  if (const auto folder = invocation.arguments.value("save")) {
    saver = std::make_unique<GameSaver>(*folder, competition.competitors, total_games);
    if (const auto opened = saver->open(); !opened) return error_exit(opened.error());
  }
  return run_until_interrupted([&](const std::stop_token& stop) {
    const auto report = CompetitionRun(invocation, competition, saver.get()).report(play, stop);
    if (!report) return error_exit(report.error());
    if (const auto printed = print(*report); !printed) return error_exit(printed.error());
    const auto logged = saver ? saver->check_logs() : Result<>();
    return logged ? Exit{} : error_exit(logged.error());
  });
}

std::string forfeit_text(const Forfeit& forfeit, const std::string& name) {
  return fmt::format("game {}: {} forfeits: {}. Position: {}\n  The legal answers were {}.\n",
                     forfeit.game + 1, name, with_last_output(forfeit.cause, forfeit.last_output),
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
