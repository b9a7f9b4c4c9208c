#include "session/habits.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <mutex>
#include <set>

#include "app/text/habits.hpp"
#include "base/text.hpp"
#include "cli/tools/progress_bar.hpp"
#include "engine/engine.hpp"
#include "engine/review_cache.hpp"
#include "os/parallel.hpp"
#include "session/owners.hpp"
#include "storage/archive.hpp"
#include "storage/household.hpp"
#include "tools/commands.hpp"
#include "tools/formatting.hpp"
#include "tools/json.hpp"
#include "tools/records.hpp"

namespace slidestop::cli {
namespace {

struct LoadedGame {
  Record record;
  int player;
};

struct LoadedGames {
  std::vector<LoadedGame> games{};
  std::set<std::string> names{};  ///< Everyone who appears in the records.
  bool all_complete = true;
};

/// Oldest first.
Result<std::vector<os::Path>> files_to_review(const Invocation& invocation,
                                              const session::Owners& owners,
                                              const session::Profile& person) {
  std::vector<std::string> paths = invocation.arguments.values("record");
  paths.insert(paths.end(), invocation.arguments.operands.begin(),
               invocation.arguments.operands.end());
  if (!paths.empty()) return record_files(paths);
  const storage::Archive archive(invocation.folders, invocation.game_module.tutor);
  std::vector<session::Summary> games = archive.list();
  owners.identify(games);
  std::vector<os::Path> files;
  for (const session::OwnGame& game :
       session::games_for_habits(std::move(games), invocation.game(), person))
    files.emplace_back(game.path);
  return files;
}

LoadedGames games_of(const session::Owners& owners, const session::Profile& person, Game game,
                     const std::vector<os::Path>& files) {
  LoadedGames found;
  for (const os::Path& file : files) {
    const auto loaded = read_and_warn(game, file);
    if (!loaded || loaded->problem) found.all_complete = false;
    if (!loaded) {
      print_stderr(error_exit(loaded.error()).text);
      continue;
    }
    std::vector<Seat> seats = loaded->value.seats;
    owners.identify(session::identity_of(loaded->value), seats);
    auto seat =
        std::ranges::find_if(seats, [&](const Seat& any_seat) { return person.sits_in(any_seat); });
    // In a file that was named, the player may also be a computer, a bot or a guest.
    if (seat == seats.end()) {
      seat = std::ranges::find_if(seats, [&](const Seat& any_seat) {
        return any_seat.kind() != SeatKind::person && is_same_name(any_seat.name, person.name);
      });
    }
    if (seat != seats.end()) {
      found.games.push_back({loaded->value, static_cast<int>(seat - seats.begin())});
    }
    for (const Seat& any_seat : seats) found.names.insert(any_seat.name);
  }
  return found;
}

/// Each game gets a new engine, so the answer does not depend on which thread had which game.
Result<std::vector<Review>> reviews_of(const Invocation& invocation,
                                       const std::vector<LoadedGame>& games) {
  std::vector<Review> reviews(games.size());
  std::optional<Error> problem;
  std::mutex mutex;
  ProgressBar bar;
  double done = 0;
  std::stop_source stop;
  const auto review_one = [&](std::size_t index) {
    const os::Path& cache = invocation.folders.cache;
    auto review = cached_review(*make_engine(invocation.game(), cache), cache,
                                games[index].record.history, {}, {}, {});
    const std::scoped_lock lock(mutex);
    if (!review) {
      problem = review.error();
      stop.request_stop();
      return;
    }
    reviews[index] = *std::move(review);
    bar.show(++done / static_cast<double>(games.size()));
  };
  // A review may use every core itself, so more games at once would only multiply the threads.
  constexpr int most_games_at_once = 4;
  os::parallel_for(
      games.size(), stop.get_token(), [&] { return review_one; },
      std::min(os::core_count(), most_games_at_once));
  if (problem) return *problem;
  return reviews;
}

std::string habits_text(const session::Tutor& tutor, const std::string& name,
                        const session::Habits& habits) {
  const auto loss = [&](double lost) { return loss_text(lost, habits.scale); };
  TextRows rows{{"kind", "lost a game", "slips"}};
  for (const Slip kind : slips_of(tutor.game())) {
    rows.push_back({std::string(name_of(kind)), loss(habits.loss_per_game(kind)),
                    fmt::to_string(habits.slips(kind))});
  }
  std::string text =
      fmt::format("{} loses {} a game, over {}.\n\n{}", name, loss(habits.loss_per_game()),
                  counted(habits.games(), habits.scale == Scale::chance ? "game" : "solo game"),
                  table_text(rows));
  text += '\n';
  for (const Phrase& habit : app::describe_habits(session::find_habits(habits, tutor), habits))
    text += habit.english() + '\n';
  text += fmt::format("\n{}\n", app::describe_basis(habits).english());
  if (habits.games() > 1) {
    const auto [older, newer] = habits.trend();
    text += fmt::format("The older half of the games lost {} each, and the newer half {}{}.\n",
                        loss(older), loss(newer),
                        habits.has_clear_trend() ? "" : ", which may be chance");
  }
  if (!habits.worst.empty()) text += "\nThe costliest:\n";
  for (const session::MissedPosition& missed : habits.worst) {
    text += fmt::format("{}: played {}, best {}. Position: {}\n", loss(missed.judgement.loss),
                        to_string(missed.judgement.played), to_string(missed.judgement.best),
                        to_string(missed.position));
  }
  return text;
}

Json habits_json(const session::Tutor& tutor, const std::string& name,
                 const session::Habits& habits) {
  Json kinds = Json::array();
  for (const Slip kind : slips_of(tutor.game())) {
    kinds.push_back(Json::object({{"kind", name_of(kind)},
                                  {"loss", habits.loss_per_game(kind)},
                                  {"slips", habits.slips(kind)}}));
  }
  Json found = Json::array();
  for (const auto& [habit, times, chances, lost] : session::find_habits(habits, tutor)) {
    found.push_back(Json::object({{"id", habit.id},
                                  {"habit", habit.name.english()},
                                  {"advice", habit.advice.english()},
                                  {"times", times},
                                  {"chances", chances},
                                  {"loss", lost / habits.games()}}));
  }
  Json by_game = Json::array();
  for (const double lost : habits.lost_by_game) by_game.push_back(lost);
  Json worst = Json::array();
  for (const session::MissedPosition& missed : habits.worst) {
    worst.push_back(Json::object({{"position", to_string(missed.position)},
                                  {"played", to_string(missed.judgement.played)},
                                  {"best", to_string(missed.judgement.best)},
                                  {"loss", missed.judgement.loss},
                                  {"kind", name_of(missed.judgement.slip)}}));
  }
  return Json::object({{"name", name},
                       {"scale", scale_name(habits.scale)},
                       {"games", habits.games()},
                       {"loss", habits.loss_per_game()},
                       {"kinds", kinds},
                       {"habits", found},
                       {"exact", habits.estimated_games == 0},
                       {"by_game", by_game},
                       {"worst", worst}});
}

/// Solo games are measured in turns, so they are summed separately.
std::string habits_report(const Invocation& invocation, const std::string& name,
                          const std::vector<LoadedGame>& games,
                          const std::vector<Review>& reviews) {
  const session::Tutor& tutor = invocation.game_module.tutor;
  std::map<Scale, session::Habits> by_scale;
  for (std::size_t index = 0; index < games.size(); ++index) {
    by_scale[reviews[index].scale].add(tutor, games[index].record, reviews[index],
                                       games[index].player);
  }
  std::string text;
  for (const auto& [scale, habits] : by_scale) {
    if (!text.empty() && !invocation.wants_json()) text += '\n';
    text += invocation.wants_json() ? json_line(habits_json(tutor, name, habits)) + '\n'
                                    : habits_text(tutor, name, habits);
  }
  return text;
}

}  // namespace

Exit run_habits(const Invocation& invocation) {
  const auto typed = invocation.arguments.value("player");
  if (!typed) return invocation.wrong_usage("habits needs --player NAME");
  const auto name = parse_name(*typed);
  if (!name) return invocation.wrong_usage("--player: " + name.error().message);
  const session::Household household = storage::load_household(invocation.folders).value;
  const session::Owners owners(household);
  const session::Profile* profile = household.find_member(*name);
  if (profile == nullptr) profile = household.find(owners.of({*name}));
  const session::Profile person =
      profile != nullptr ? *profile : session::Profile{owners.of({*name}), *name};

  const auto files = files_to_review(invocation, owners, person);
  if (!files) return error_exit(files.error());
  LoadedGames found = games_of(owners, person, invocation.game(), *files);
  for (const session::Profile& member :
       files->empty() ? household.members() : std::vector<session::Profile>())
    found.names.insert(member.name);
  if (found.games.empty()) {
    std::string problem = "there is no game by " + quote(*name);
    if (!found.names.empty())
      problem += fmt::format(": the players are {}", fmt::join(found.names, ", "));
    return error_exit({ErrorKind::unavailable, problem});
  }
  const auto reviews = reviews_of(invocation, found.games);
  if (!reviews) return error_exit(reviews.error());
  const auto printed = print(habits_report(invocation, person.name, found.games, *reviews));
  if (!printed) return error_exit(printed.error());
  return {found.all_complete ? 0 : exit_bad_input};
}

}  // namespace slidestop::cli
