#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "os/files.hpp"
#include "session/summary.hpp"
#include "storage/folders.hpp"

// The saved games. Calls wait for the disk, so a screen makes them through its SaveQueue.

namespace slidestop::storage {

class GameFile;

struct OpenGame {
  Record record;                   ///< It has an id, even if its file had none.
  std::shared_ptr<GameFile> file;  ///< For SaveQueue::adopt.
  Phrase warning{};                ///< Whole sentences for the player: it was cut off, say.
};

struct Unfinished {
  std::optional<session::Summary> game = std::nullopt;

  /// If the very last file to be saved cannot be read at all, and so was passed over.
  std::optional<Error> problem = std::nullopt;
};

Path games_folder(const Folders& folders, Game game);

/// All the saved games of one kind. It holds nothing but their place, so any thread may use one.
class Archive {
 public:
  Archive(const Folders& folders, const session::Tutor& tutor);

  /// Opens any record to play on. Only an unfinished game of this archive that is whole, and that
  /// no other program has open, is saved back to its file; any other goes on in a new one.
  Result<OpenGame> open(const Path& file) const;

  /// The unfinished game that was saved last.
  Unfinished latest_unfinished() const;

  /// Newest first.
  std::vector<session::Summary> list() const;

 private:
  Path folder_;
  const session::Tutor& tutor_;
};

/// "2031-03-14 16:05", in the local time zone.
std::string local_time(std::int64_t seconds);

}  // namespace slidestop::storage
