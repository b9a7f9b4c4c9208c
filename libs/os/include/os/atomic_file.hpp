#pragma once

#include <string_view>

#include "os/files.hpp"

namespace slidestop::os {

/// Whether `AtomicFile` makes files of that name, which a killed process may leave behind.
bool is_temporary_name(std::string_view name);

/// Writes a file atomically: the text goes to a hidden temporary file in the same folder, which is
/// then renamed. Only `flush` waits for the disk.
class AtomicFile {
 public:
  /// The new file gets the mode of `mode_source`, if that exists.
  static Result<AtomicFile> write(const Path& file, std::string_view text, const Path& mode_source,
                                  std::size_t limit = max_file_bytes);

  AtomicFile(AtomicFile&&) = default;
  AtomicFile& operator=(AtomicFile&&) = delete;
  ~AtomicFile();

  Result<> flush() const;

  /// Renames the temporary file into place. The descriptor returned was locked before the rename.
  Result<Descriptor> replace_file();

  /// As `replace_file`, but a file that is already there is an error.
  Result<Descriptor> create_file();

 private:
  AtomicFile(Path file, Path path, Descriptor output);

  Path file_;
  Path path_;
  Descriptor output_;  ///< Moved out when the file is renamed into place.
};

}  // namespace slidestop::os
