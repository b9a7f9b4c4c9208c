#include "match/schedule.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <new>
#include <utility>

#include "os/parallel.hpp"

namespace slidestop {
namespace {

/// One thread's contestants, one for each entrant.
class ContestantPool {
 public:
  explicit ContestantPool(const MatchPlan& plan) {
    for (const Entrant& entrant : plan.entrants) contestants_.push_back(entrant());
  }

  Result<std::vector<Contestant*>> seat(const std::vector<int>& table) {
    // Bots are slow to start, but a large tournament cannot keep them all running.
    constexpr std::size_t most_kept_ready = 16;
    for (std::size_t entrant = most_kept_ready; entrant < contestants_.size(); ++entrant) {
      if (std::ranges::count(table, entrant) == 0) contestants_[entrant]->release_resources();
    }
    std::vector<Contestant*> seated;
    for (const int entrant : table) {
      if (const auto ready = contestants_[entrant]->acquire_resources(); !ready)
        return ready.error();
      seated.push_back(contestants_[entrant].get());
    }
    return seated;
  }

 private:
  std::vector<std::unique_ptr<Contestant>> contestants_;
};

/// One attempt to play the games that have no report yet. Each thread takes the next game in the
/// schedule, and the first failure halts every thread.
class ScheduleRun {
 public:
  ScheduleRun(const MatchPlan& plan, const Schedule& schedule, const Progress& progress,
              Reports& reports)
      : plan_(plan),
        schedule_(schedule),
        progress_(progress),
        reports_(reports),
        games_done_(std::ranges::count_if(reports, [](const auto& one) { return bool{one}; })) {}

  void work() {
    try {
      ContestantPool pool(plan_);
      for (int step = next_step_++; step < schedule_.games(); step = next_step_++) {
        const int game = schedule_.game_at(step);
        if (halt_.stop_requested() || (!reports_[game] && !play(game, pool))) return;
      }
    } catch (const std::bad_alloc&) {
      // Short enough for the small-string buffer, so the message does not allocate.
      fail({ErrorKind::unavailable, "out of memory"}, true);
    }
  }

  void halt() { halt_.request_stop(); }
  const std::optional<Error>& failure() const { return failure_; }

  /// Whether the failure may come from having too many threads.
  bool lacked_resources() const { return lacked_resources_; }

 private:
  bool play(int game, ContestantPool& pool) {
    const std::vector<int>& table = schedule_.table_of(game);
    const auto seated = pool.seat(table);
    if (!seated) return fail(seated.error(), true);
    const int game_at_table = game % schedule_.games_per_table;
    auto refereed = referee_game(plan_, game_at_table, *seated, halt_.get_token());
    if (!refereed) return fail(refereed.error(), false);

    for (Forfeit& forfeit : refereed->report.forfeits) {
      forfeit.game = game;
      forfeit.entrant = table[forfeit.entrant];
    }
    if (plan_.on_game) {
      PlayedGame played{.number = game,
                        .record = std::move(refereed->record),
                        .forfeits = refereed->report.forfeits};
      for (int seat = 0; seat < schedule_.seats(); ++seat) {
        played.entrants.push_back(table[place_in_seat(seat, game_at_table, schedule_.seats())]);
      }
      if (const auto taken = plan_.on_game(played); !taken) return fail(taken.error(), true);
    }
    reports_[game] = std::move(refereed->report);
    const std::scoped_lock lock(mutex_);
    if (progress_) progress_(static_cast<double>(++games_done_) / schedule_.games());
    return true;
  }

  bool fail(const Error& error, bool lacks_resources) {
    if (halt_.request_stop()) {
      failure_ = error;
      lacked_resources_ = lacks_resources;
    }
    return false;
  }

  const MatchPlan& plan_;
  const Schedule& schedule_;
  const Progress& progress_;
  Reports& reports_;
  std::atomic<int> next_step_ = 0;
  std::stop_source halt_;
  std::mutex mutex_;
  std::ptrdiff_t games_done_;
  std::optional<Error> failure_;
  bool lacked_resources_ = false;
};

}  // namespace

Schedule Schedule::of(const MatchPlan& plan) {
  Schedule schedule{.games_per_table = plan.games};
  std::vector<char> is_seated(plan.entrants.size());
  std::fill_n(is_seated.begin(), player_count(plan.start), 1);
  do {
    std::vector<int>& table = schedule.tables.emplace_back();
    for (int entrant = 0; entrant < std::ssize(is_seated); ++entrant) {
      if (is_seated[entrant] != 0) table.push_back(entrant);
    }
  } while (std::prev_permutation(is_seated.begin(), is_seated.end()));
  return schedule;
}

std::optional<int> Schedule::place_of(int entrant, int game) const {
  const std::vector<int>& table = table_of(game);
  const auto place = std::ranges::find(table, entrant);
  if (place == table.end()) return std::nullopt;
  return static_cast<int>(place - table.begin());
}

int Schedule::game_at(int step) const {
  // Each pass over the tables is longer than the last, since changing tables may restart a program.
  const auto table_count = static_cast<int>(tables.size());
  int begun = 0;
  int reached = std::min(seats(), games_per_table);
  while (step >= reached * table_count) {
    begun = std::exchange(reached, std::min(4 * reached, games_per_table));
  }
  const int step_in_pass = step - begun * table_count;
  const int games_each = reached - begun;
  return step_in_pass / games_each * games_per_table + begun + step_in_pass % games_each;
}

Result<Reports> play_schedule(const MatchPlan& plan, const Schedule& schedule,
                              const Progress& progress, const std::stop_token& stop) {
  Reports reports(schedule.games());
  int threads = std::min(plan.threads > 0 ? plan.threads : os::core_count(), schedule.games());
  while (true) {
    ScheduleRun run(plan, schedule, progress, reports);
    const std::stop_callback on_stop(stop, [&] { run.halt(); });
    threads = os::run_on_threads(threads, [&] { run.work(); }) / 2;
    const auto& problem = run.failure();
    if (!problem) return reports;
    if (!run.lacked_resources() || threads == 0) return *problem;
  }
}

}  // namespace slidestop
