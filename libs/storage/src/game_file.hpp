#pragma once

#include <mutex>
#include <optional>
#include <string>

#include "journal.hpp"
#include "storage/folders.hpp"
#include "storage/record_file.hpp"

namespace slidestop::storage {

/// The file of one running game. It is made by the first save, and locked for as long as this
/// lives, so that no other program writes to it. One thread may note while another flushes.
class GameFile {
 public:
  explicit GameFile(Path folder, Annotations annotations = {});
  GameFile(const GameFile&) = delete;
  GameFile& operator=(const GameFile&) = delete;
  ~GameFile();

  /// Takes a file as ours, as it is now.
  void attach(const Path& path, os::Descriptor locked);

  /// Keeps the record from a crash or a kill, without waiting for the disk. If that fails, the next
  /// `flush` tries again and says why.
  void write_ahead(const Record& record);

  /// Saves the last record noted, so that it would survive a power cut too. After a failure the
  /// last save is intact, and the next may succeed.
  Result<> flush();

  /// Empty until there is a file.
  Path path() const;

 private:
  /// False before the first save, and if someone has edited, replaced or removed the file.
  bool owns_file() const { return lock_ && os::stamp_of(path_) == stamp_; }

  /// Begins a new file with the unflushed text, unless we have one of our own.
  Result<> ensure_own_file();

  const Path folder_;
  const Annotations annotations_;
  mutable std::mutex mutex_;  ///< Guards the rest, and is never held while the disk is waited for.
  Path path_;
  os::Descriptor lock_;
  std::optional<os::FileStamp> stamp_;  ///< Of the file as we last read or wrote it.
  Journal journal_;
  std::optional<std::string> unflushed_;
  std::int64_t started_ = 0;
};

}  // namespace slidestop::storage
