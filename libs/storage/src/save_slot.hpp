#pragma once

#include <mutex>
#include <optional>
#include <set>
#include <string>

#include "file.hpp"
#include "journal.hpp"
#include "storage/archive.hpp"

namespace slidestop::storage {

struct SaveSlot::Holding {
  struct Version {
    std::string text;
    std::int64_t started;
    bool finished;
  };

  explicit Holding(Path games_folder) : folder(std::move(games_folder)) {}
  Holding(const Holding&) = delete;
  Holding& operator=(const Holding&) = delete;
  ~Holding();

  /// False before the first save, and if someone has edited, replaced or removed the file.
  bool owns_file() const { return lock && stamp_of(file) == stamp; }

  /// Takes a file as ours, as it is now.
  void hold(const Path& path, Descriptor locked);

  /// Sees that there is a file of our own, and that Continue will offer it if it is unfinished.
  Result<> claim_file(const Version& version);
  Result<> list_first(const Path& path);
  Result<> unlist_what_is_over(const Version& version);

  std::mutex mutex;  ///< Guards all the rest, and is never held while the disk is waited for.
  const Path folder;
  Path file;
  Descriptor lock;
  std::optional<Stamp> stamp;  ///< Of the file as we last read or wrote it.
  std::string finished_text;   ///< A finished game as it was opened.
  std::string damaged_name;    ///< The game of the archive that this one mends.
  Journal journal;
  std::optional<Version> unflushed;
  std::set<Path> unflushed_paths;  ///< Folders and lists that have changed along the way.
};

}  // namespace slidestop::storage
