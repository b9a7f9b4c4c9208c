#pragma once

#include <mutex>
#include <optional>
#include <string>

#include "journal.hpp"
#include "storage/folders.hpp"
#include "storage/record_file.hpp"

namespace slidestop::storage {

/// The file of one running game. The first save creates it, and it stays locked while this object
/// lives, so that no other process writes to it. One thread may call `write_ahead` while another
/// calls `flush`.
class GameFile {
 public:
  explicit GameFile(Path folder, Annotations annotations = {});
  GameFile(const GameFile&) = delete;
  GameFile& operator=(const GameFile&) = delete;
  ~GameFile();

  /// Takes ownership of a locked file, which holds that text.
  void attach(const Path& path, os::Descriptor locked, std::string text);

  /// Writes the record to the journal without fsync, so that it survives a crash or a kill. If that
  /// fails, the next `flush` retries and reports the error.
  void write_ahead(const Record& record);

  /// Writes the latest record to the file with fsync, so that it survives a power cut too. After a
  /// failure the previous save is intact, and the next may succeed.
  Result<> flush();

  /// Empty until there is a file.
  Path path() const;

 private:
  /// False before the first save, and if someone has edited or removed the file.
  bool owns_file();

  /// Creates a new file with the unflushed text, unless we already own one.
  Result<> ensure_own_file();

  const Path folder_;
  Annotations annotations_;   ///< Only `write_ahead` uses these.
  mutable std::mutex mutex_;  ///< Guards the members below. Never held during fsync.
  Path path_;
  os::Descriptor lock_;
  std::optional<os::FileStamp> stamp_;  ///< Of the file as we last read or wrote it.
  std::string text_;                    ///< Likewise.
  Journal journal_;
  std::optional<std::string> unflushed_;
  std::int64_t started_ = 0;
};

}  // namespace slidestop::storage
