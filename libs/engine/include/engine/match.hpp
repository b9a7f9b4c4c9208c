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

// A match is many games between computer players, played in rounds. A round has one game for each
// player, all on the same dice, and the players rotate seats between games, so luck mostly cancels.

namespace slidestop {

/// A Can't Stop game is abandoned after this many turns for each player.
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

  /// One that can forfeit does not win just because all its opponents have forfeited. It must first
  /// finish that game against random choices, which stay out of the record.
  virtual bool can_forfeit() const { return true; }

  /// After a forfeit: the last diagnostic that the contestant wrote, if any.
  virtual std::string last_output() const { return {}; }

  /// Called before each game, to acquire resources such as a process. After an error the match
  /// continues with fewer threads, and ends only if a single thread fails too.
  virtual Result<> acquire_resources() { return {}; }

  /// Called when the contestant will be idle for a while. It may release what `acquire_resources`
  /// acquired.
  virtual void release_resources() {}
};

/// A factory for one player. Each thread makes its own contestant.
using Entrant = std::function<std::unique_ptr<Contestant>()>;

/// For a computer's seat: a level or a rival.
Entrant computer_entrant(Game game, const Seat& seat,
                         const std::filesystem::path& table_folder = {});

struct Forfeit {
  int game = 0;  ///< From 0.
  int entrant = 0;
  Position position{};
  std::string cause{};
  std::string last_output{};  ///< Left out of the record, since it may quote a bot's command.
  bool operator==(const Forfeit&) const = default;
};

struct PlayedGame {
  int number = 0;                   ///< From 0.
  std::vector<int> entrants{};      ///< By seat.
  Record record{};                  ///< Has no seats: the match does not know its entrants' names.
  std::vector<Forfeit> forfeits{};  ///< The record's forfeits, with the position of each.
};

struct MatchPlan {
  Position start{};
  std::vector<Entrant> entrants{};  ///< One for each seat.
  int games = 100;
  std::uint64_t seed = 0;
  int threads = 0;  ///< 0 for one thread a core. Does not affect the result.

  /// Called with each finished game, from several threads at once. May be empty. An error is
  /// handled like one from `Contestant::acquire_resources`.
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
  int drawn = 0;  ///< Drawn by rule, or abandoned.
  int lost = 0;
  int forfeited = 0;      ///< Also counted in `lost`.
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

/// `progress` may be empty, and is called from one thread at a time. After a stop request, returns
/// the result of the games so far.
Result<MatchResult> play_match(const MatchPlan& plan, const Progress& progress = {},
                               const std::stop_token& stop = {});

}  // namespace slidestop
