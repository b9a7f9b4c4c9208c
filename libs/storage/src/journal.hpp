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

struct JournalContents {
  std::string last_text;       ///< The last complete version.
  bool has_file_text = false;  ///< If not, the file was edited, or the journal fell behind it.
};

/// Nullopt if it is not a journal.
std::optional<JournalContents> parse_journal(std::string_view journal, std::string_view file_text);

/// Nullopt if the file has no journal.
std::optional<JournalContents> read_journal(const Path& file, std::string_view file_text);

Path journal_path(const Path& file);

/// The name of the file that a journal of that name would belong to, or empty.
std::string_view journalled_name(std::string_view name);

}  // namespace slidestop::storage
