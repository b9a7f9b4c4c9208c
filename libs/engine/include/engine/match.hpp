#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "engine/engine.hpp"
#include "rules/record.hpp"

// Many games between computer players. They are played in rounds: as many games as there are
// players, on the same dice, with everyone moving up a seat each game. So luck mostly cancels.

namespace slidestop {

/// A Can't Stop game that nobody has won after so many turns each is given up.
inline constexpr int max_match_turns = 500;

/// A player in a match. It plays one game at a time, on one thread.
class Contestant {
 public:
  virtual ~Contestant() = default;

  virtual void start_game() = 0;

  /// A roll has no dice. An action that is not legal forfeits the game, and so does an error of
  /// the kind `illegal_action`; any other error ends the match.
  virtual Result<Action> choose(const History& history, std::uint64_t seed,
                                const std::stop_token& stop) = 0;

  /// Called before each game, to get what it needs from the system, such as a process. After an
  /// error the match goes on with fewer threads, and it ends only if one thread fails too.
  virtual Result<> get_ready() { return {}; }

  /// It has no game for a while, so it may give back what `get_ready` got.
  virtual void rest() {}
};

/// Makes a player's contestant for one of the threads.
using Entrant = std::function<std::unique_ptr<Contestant>()>;

/// For a computer's seat: a level or a rival.
Entrant computer_entrant(Game game, const Seat& seat,
                         const std::filesystem::path& table_folder = {});

struct Forfeit {
  int game = 0;  ///< From 0.
  int entrant = 0;
  Position position{};
  std::string cause{};
  bool operator==(const Forfeit&) const = default;
};

struct PlayedGame {
  int number = 0;               ///< From 0.
  std::vector<int> entrants{};  ///< By seat.
  Record record{};              ///< It has no seats: the match does not know who its entrants are.
  std::vector<Forfeit> forfeits{};  ///< Beside the record's, with where each happened.
};

struct MatchPlan {
  Position start{};
  std::vector<Entrant> entrants{};  ///< One for each seat.
  int games = 100;
  std::uint64_t seed = 0;
  int threads = 0;  ///< 0 for one on each core. The result does not depend on it.

  /// Given each finished game, from several threads at once. It may be empty. An error counts as
  /// one of `Contestant::get_ready`.
  std::function<Result<>(const PlayedGame&)> on_game{};
};

/// A mean and its 95% interval.
struct MatchEstimate {
  double mean = 0;
  double low = 0;
  double high = 0;
  bool operator==(const MatchEstimate&) const = default;
};

struct Standing {
  int won = 0;
  int drawn = 0;  ///< By rule, or given up.
  int lost = 0;
  int forfeited = 0;      ///< Of those lost.
  MatchEstimate score{};  ///< From 0 to 1. The players who draw a game share its point.
  bool operator==(const Standing&) const = default;
};

struct MatchResult {
  int games = 0;                                      ///< Fewer than planned after a stop.
  std::vector<Standing> standings{};                  ///< By entrant.
  std::optional<MatchEstimate> turns = std::nullopt;  ///< Solo: over the games that were won.
  std::vector<Forfeit> first_forfeits{};              ///< The first ten.
  bool operator==(const MatchResult&) const = default;
};

/// The progress function may be empty; it is called from one thread at a time. A stop gives the
/// result of the games so far.
Result<MatchResult> play_match(const MatchPlan& plan, const Progress& progress = {},
                               const std::stop_token& stop = {});

}  // namespace slidestop
