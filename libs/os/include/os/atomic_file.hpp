#pragma once

#include <string_view>

#include "os/files.hpp"

namespace slidestop::os {

inline constexpr std::string_view temporary_extension = ".draft";

/// A file's next text, kept under a hidden name beside it until it takes the file's name. Only
/// `flush` waits for the disk.
class AtomicFile {
 public:
  /// It gets the mode of `mode_source`, if that file is there.
  static Result<AtomicFile> write(const Path& file, std::string_view text, const Path& mode_source,
                                  std::size_t limit = max_file_bytes);

  AtomicFile(AtomicFile&&) = default;
  AtomicFile& operator=(AtomicFile&&) = delete;
  ~AtomicFile();

  Result<> flush() const;

  /// Returns the new file, which was locked before anyone could see it.
  Result<Descriptor> replace_file();

  /// As `replace_file`, but a file that is already there is an error.
  Result<Descriptor> create_file();

 private:
  AtomicFile(Path file, Path path, Descriptor output);

  Path file_;
  Path path_;
  Descriptor output_;  ///< Given away with the file.
};

}  // namespace slidestop::os
