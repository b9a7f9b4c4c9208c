#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "os/files.hpp"
#include "storage/folders.hpp"

namespace slidestop::storage {

/// A write-ahead log of a file's versions, in a hidden file beside it. `add` never calls fsync.
/// After a kill, the journal holds the versions that had not yet been saved. assets/docs/files.md
/// describes the format.
class Journal {
 public:
  /// After a failure, the next call starts the journal again.
  void add(const Path& file, const std::string& text);

  /// Deletes what `add` wrote.
  void discard();

 private:
  void begin(const Path& file);

  Path path_;
  os::Descriptor output_;
  std::string last_;
};

std::string journal_text(std::span<const std::string> texts);

/// The journal's last complete version, provided that `text` is one of its versions.
std::optional<std::string> last_text_after(std::string_view journal, std::string_view text);

Path journal_path(const Path& file);

/// The file that `journal` belongs to, or nullopt if that path is not a journal's.
std::optional<Path> journalled_file(const Path& journal);

/// The last version in the file's journal, provided that the journal contains `text` and the file
/// has not been written since.
std::optional<std::string> later_text(const Path& file, std::string_view text);

}  // namespace slidestop::storage
