#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <span>
#include <stop_token>
#include <string>
#include <vector>

#include "engine/advice.hpp"
#include "rules/history.hpp"
#include "rules/seat.hpp"

namespace slidestop {

/// Receives the fraction of a long job that is done, from 0 to 1.
using Progress = std::function<void(double)>;

struct BenchResult {
  std::vector<std::string> figures;  ///< Lines to print.
  std::uint64_t signature = 0;       ///< Changes only when play changes.
};

/// The computer player and coach of one game. Cheap to construct. It caches results between calls,
/// so only one thread may use it at a time. Calls block, are limited by node counts rather than
/// time, and return ErrorKind::cancelled soon after a stop is requested. Every call but `review`
/// fails on a finished game.
class Engine {
 public:
  virtual ~Engine() = default;

  /// The action of a player at that level. A roll has no dice. `perfect` without a table is
  /// ErrorKind::unavailable.
  virtual Result<Action> choose(const History& history, Level level, std::uint64_t seed,
                                const std::stop_token& stop) = 0;

  /// The same for a computer's seat: a level or a rival.
  virtual Result<Action> choose_as(const History& history, const Seat& seat, std::uint64_t seed,
                                   const std::stop_token& stop) = 0;

  virtual Result<Analysis> analyse(const Position& position, const std::stop_token& stop) = 0;

  virtual Result<Tip> tip(const Position& position, const std::stop_token& stop) = 0;

  /// Grades an action before it is taken.
  virtual Result<Judgement> judge(const Position& position, const Action& action,
                                  const std::stop_token& stop) = 0;

  /// Judges every decision of a game, and passes each to `on_decision` as soon as it is judged.
  /// Either callback may be empty. They are called one at a time and in the game's order, but from
  /// any thread.
  virtual Result<Review> review(const History& history,
                                const std::function<void(const Judgement&)>& on_decision,
                                const Progress& progress, const std::stop_token& stop) = 0;

  virtual Result<Study> study(const Position& position, const std::stop_token& stop) = 0;

  /// What to look at in a position, without naming the best choice.
  virtual Result<Reasons> hint(const Position& position, const std::stop_token& stop) = 0;

  /// Whether what it has cached can change a choice, and not just the time that the choice takes.
  virtual bool depends_on_earlier_calls() const { return true; }

  /// Whether its answers come from a solved table just now.
  virtual bool has_solved_table() { return false; }

  virtual BenchResult bench() = 0;
};

namespace slide5 {
/// Uses the solved table in `table_folder` whenever it exists, even if it is built later.
std::unique_ptr<Engine> make_engine(const std::filesystem::path& table_folder = {});
}  // namespace slide5

namespace cantstop {
std::unique_ptr<Engine> make_engine();
}  // namespace cantstop

inline std::unique_ptr<Engine> make_engine(Game game,
                                           const std::filesystem::path& table_folder = {}) {
  switch (game) {
    case Game::slide5: return slide5::make_engine(table_folder);
    case Game::cantstop: break;
  }
  return cantstop::make_engine();
}

}  // namespace slidestop
