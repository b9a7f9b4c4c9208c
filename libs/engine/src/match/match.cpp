#include "engine/match.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <thread>

#include "match/referee.hpp"
#include "match/tally.hpp"

namespace slidestop {
namespace {

/// What the threads of a match share. Each takes the next game that nobody has begun.
class MatchRun {
 public:
  MatchRun(const MatchPlan& plan, const Progress& progress)
      : plan_(plan), progress_(progress), reports_(plan.games) {}

  void work() {
    std::vector<std::unique_ptr<Contestant>> contestants;
    for (const Entrant& entrant : plan_.entrants) contestants.push_back(entrant());
    for (int game = next_game_++; game < plan_.games; game = next_game_++) {
      auto report = referee_game(plan_, game, contestants, halt_.get_token());
      const std::scoped_lock lock(mutex_);
      if (!report) {
        if (halt_.request_stop()) failure_ = report.error();
        return;
      }
      reports_[game] = *std::move(report);
      if (progress_) progress_(static_cast<double>(++games_done_) / plan_.games);
    }
  }

  void halt() { halt_.request_stop(); }

  Result<MatchResult> result() const {
    if (failure_) return *failure_;
    return tally_match(player_count(plan_.start), reports_);
  }

 private:
  const MatchPlan& plan_;
  const Progress& progress_;
  std::atomic<int> next_game_ = 0;
  std::stop_source halt_;
  std::mutex mutex_;
  std::vector<std::optional<GameReport>> reports_;
  int games_done_ = 0;
  std::optional<Error> failure_;
};

}  // namespace

Result<MatchResult> play_match(const MatchPlan& plan, const Progress& progress,
                               const std::stop_token& stop) {
  if (std::ssize(plan.entrants) != player_count(plan.start) || plan.games < 1) {
    return Error{ErrorKind::out_of_range, "a match needs a game, and a player for each seat"};
  }
  MatchRun run(plan, progress);
  const std::stop_callback on_stop(stop, [&] { run.halt(); });
  const auto cores = static_cast<int>(std::thread::hardware_concurrency());
  std::vector<std::jthread> threads(
      std::clamp(plan.threads > 0 ? plan.threads : cores, 1, plan.games));
  for (std::jthread& thread : threads) thread = std::jthread([&] { run.work(); });
  threads.clear();
  return run.result();
}

}  // namespace slidestop
