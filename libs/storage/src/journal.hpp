#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "os/files.hpp"
#include "storage/folders.hpp"

namespace slidestop::storage {

/// The texts that a file is meant to have had, in a hidden file beside it. Adding one never waits
/// for the disk, so a program that is killed leaves here what its saves had not yet caught up with.
/// assets/docs/files.md describes the format.
class Journal {
 public:
  /// After a failure, the next text begins the journal again.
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

/// The last of the journal's texts that is whole, if `text` is among them.
std::optional<std::string> last_text_after(std::string_view journal, std::string_view text);

Path journal_path(const Path& file);

/// The file that this is the journal of, if it is one.
std::optional<Path> journalled_file(const Path& journal);

/// The last text in the file's journal, if that leads on from `text` and the file has not been
/// written since.
std::optional<std::string> later_text(const Path& file, std::string_view text);

}  // namespace slidestop::storage
