#include "engine/match.hpp"

#include "match/schedule.hpp"
#include "match/tally.hpp"

namespace slidestop {
namespace {

class ComputerContestant final : public Contestant {
 public:
  ComputerContestant(Game game, Seat seat, std::filesystem::path table_folder)
      : game_(game), seat_(std::move(seat)), table_folder_(std::move(table_folder)) {}

  /// Play must not depend on which thread played the earlier games.
  void start_game() override {
    if (!engine_ || engine_->depends_on_earlier_calls())
      engine_ = make_engine(game_, table_folder_);
  }

  Result<Action> choose(const History& history, std::uint64_t seed,
                        const std::stop_token& stop) override {
    return engine_->choose_as(history, seat_, seed, stop);
  }

  bool can_forfeit() const override { return false; }
  void release_resources() override { engine_.reset(); }

 private:
  Game game_;
  Seat seat_;
  std::filesystem::path table_folder_;
  std::unique_ptr<Engine> engine_;
};

}  // namespace

Entrant computer_entrant(Game game, const Seat& seat, const std::filesystem::path& table_folder) {
  return [=] { return std::make_unique<ComputerContestant>(game, seat, table_folder); };
}

Result<MatchResult> play_match(const MatchPlan& plan, const Progress& progress,
                               const std::stop_token& stop) {
  constexpr std::size_t forfeits_reported = 10;
  const int players = player_count(plan.start);
  if (std::ssize(plan.entrants) != players || plan.games < 1) {
    return Error{ErrorKind::out_of_range, "a match needs a game, and a player for each seat"};
  }
  const Schedule schedule = Schedule::of(plan);
  const auto reports = play_schedule(plan, schedule, progress, stop);
  if (!reports) return reports.error();

  MatchResult result;
  for (const auto& report : *reports) {
    if (!report) continue;
    ++result.games;
    for (const Forfeit& forfeit : report->forfeits) {
      if (result.first_forfeits.size() == forfeits_reported) break;
      result.first_forfeits.push_back(forfeit);
    }
  }
  for (int entrant = 0; entrant < players; ++entrant) {
    result.standings.push_back(standing_of(entrant, schedule, *reports));
  }
  if (players == 1) result.turns = turns_estimate(*reports);
  return result;
}

}  // namespace slidestop
