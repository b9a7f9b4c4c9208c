#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "os/files.hpp"
#include "rules/record_text.hpp"
#include "session/summary.hpp"
#include "storage/folders.hpp"

// The saved games. These calls block on the disk, so front ends make them through a SaveQueue.

namespace slidestop::storage {

class GameFile;

struct OpenGame {
  Record record;                   ///< Always has an id, even if the file had none.
  std::shared_ptr<GameFile> file;  ///< For SaveQueue::adopt.
  Phrase warning{};                ///< Full sentences for the player, as when the file is cut off.
};

struct Unfinished {
  std::optional<session::Summary> game = std::nullopt;

  /// Set if the most recently saved file is unreadable and was skipped.
  std::optional<Error> problem = std::nullopt;
  bool has_games = false;
};

Path games_folder(const Folders& folders, Game game);

/// The saved games of one game type. Holds only their location, so any thread may use it.
class Archive {
 public:
  Archive(const Folders& folders, const session::Tutor& tutor);

  /// Opens a record for play. It is saved back to the same file only if it is unfinished, intact,
  /// in this archive and not open in another process; otherwise play continues in a new file.
  Result<OpenGame> open(const Path& file) const;

  /// Saves a game that is not being played in a new file, and returns its path.
  Result<Path> add(const Record& record, Annotations annotations) const;

  /// The unfinished game that was saved last, unless a copy of it has been finished.
  Unfinished latest_unfinished() const;

  /// The game that was saved last comes first.
  std::vector<session::Summary> list() const;

 private:
  Path folder_;
  const session::Tutor& tutor_;
};

}  // namespace slidestop::storage
