#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "session/tutor.hpp"

// Which games count, and the summary of a game that lists and statistics need.

namespace slidestop::session {

enum class Credit : std::uint8_t {
  clean,     ///< Standard start, no help. Counts toward everything.
  helped,    ///< Counts as played and won, but not for ratings, best scores or unaided wins.
  practice,  ///< Counts toward no statistic. `Source` decides about habits.
};

/// Where a game was played. One that was not played on the screen is practice, since nobody saw its
/// dice, but it counts toward habits.
enum class Source : std::uint8_t { screen, own_dice, imported };

/// The single place that decides how a game counts, for every screen and command.
Credit credit_of(const Record& record);

/// The record's id. A record without one, as from version 1.0, gets a derived id that is the same
/// for all its copies.
std::uint64_t identity_of(const Record& record);

struct Summary {
  std::string path{};
  Game game{};
  std::uint64_t id = 0;
  std::int64_t started = 0;  ///< Seconds since 1970; for a record with no date, its file's.
  std::int64_t ended = 0;
  std::int64_t order = 0;     ///< Higher for a game that was saved later, whatever the clock said.
  std::uint64_t opening = 0;  ///< A hash of the start and the first action, or 0 before that.
  std::string when{};         ///< "2031-03-14 16:05", in local time.
  std::vector<Seat> seats{};
  int actions = 0;
  int turns = 0;  ///< Completed turns.
  bool finished = false;
  bool drawn = false;
  std::optional<int> winner = std::nullopt;
  Credit credit = Credit::clean;
  Source source = Source::screen;
  bool usual_rules = false;
  std::string daily{};
  std::array<unsigned, max_seats> feats{};

  /// If `seats` is not empty too, the other fields describe the part that could be read.
  std::optional<Error> problem = std::nullopt;

  bool is_resumable() const { return !seats.empty() && !finished && source != Source::imported; }
  std::string day() const { return when.substr(0, when.find(' ')); }
};

/// "Ada wins", "Ada wins in 9 turns", "It is a draw" or "Nobody wins"; empty while unfinished.
Phrase outcome_of(const Record& record);
Phrase outcome_of(const Summary& game);

/// The path and the local time are for the caller to fill in, and the order if the file has one.
Summary summarise(const Record& record, const Tutor& tutor);

/// Whether both are copies of one game, though they may have gone different ways. An id is not
/// enough, since people copy a record to write down another game.
bool is_same_game(const Summary& one, const Summary& other);

/// The finished games that count, in the order played, without duplicates. Of copies that diverged,
/// the first to end is kept.
std::vector<Summary> counted_games(std::vector<Summary> games);

/// The same, with the games that count only toward habits.
std::vector<Summary> studied_games(std::vector<Summary> games);

}  // namespace slidestop::session
