#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "rules/record.hpp"
#include "storage/folders.hpp"

// The saved games. Calls wait for the disk, so a screen makes them on another thread.

namespace slidestop::storage {

/// The file of one running game. It is made by the first save, and locked for as long as the slot
/// lives, so that no other program writes to it.
class SaveSlot {
 public:
  SaveSlot(SaveSlot&&) noexcept;
  SaveSlot& operator=(SaveSlot&&) noexcept;
  ~SaveSlot();

  /// Keeps the record from a crash or a kill, without waiting for the disk. If that fails, the next
  /// `flush` tries again and says why.
  void note(const Record& record);

  /// Saves the last record noted, atomically and durably. After a failure the last save is intact,
  /// and the next may succeed. While one thread is in here, another may go on noting.
  Result<> flush();

  /// Notes and flushes.
  Result<> save(const Record& record);

  /// Empty until the slot has a file.
  std::filesystem::path path() const;

 private:
  friend class Archive;
  struct Holding;
  explicit SaveSlot(std::unique_ptr<Holding> holding);

  std::unique_ptr<Holding> holding_;
};

struct OpenGame {
  Record record;
  SaveSlot slot;
  std::string warning{};  ///< Whole sentences for the player, if any: it was cut off, say.
};

struct Summary {
  std::filesystem::path path{};
  std::int64_t when = 0;  ///< When it was started, or failing that saved: seconds since 1970.
  std::vector<Seat> seats{};
  int actions = 0;
  int turns = 0;  ///< That have ended.
  bool finished = false;
  bool drawn = false;
  std::optional<int> winner = std::nullopt;
  std::string verdict{};
  bool practice = false;
  bool standard_start = false;  ///< An empty board, and the usual goal.
  std::string
      problem{};  ///< If there are seats as well, the rest describes the part that is whole.

  bool can_go_on() const { return !seats.empty() && !finished; }
  bool operator==(const Summary&) const = default;
};

/// All the saved games of one kind. It holds nothing but their place, so any thread may use one.
class Archive {
 public:
  Archive(const Folders& folders, Game game);

  /// Touches no file.
  SaveSlot new_slot() const;

  /// Opens any record to play on. Only an unfinished game of this archive that is whole, and that
  /// no other program has open, is saved back to its file; any other goes on in a new one.
  Result<OpenGame> open(const std::filesystem::path& file) const;

  /// The unfinished game that was saved last. The time does not grow with the number of games.
  std::optional<Summary> latest_unfinished() const;

  /// What is wrong, if `latest_unfinished` had to pass over a game that cannot be read at all.
  std::optional<Error> problem_with_latest() const;

  /// Newest first.
  std::vector<Summary> list() const;

 private:
  std::filesystem::path folder_;
  Game game_;
};

}  // namespace slidestop::storage
