#pragma once

#include <string_view>

#include "os/files.hpp"

namespace slidestop::storage {

inline constexpr std::string_view draft_extension = ".draft";

/// A file's next text, kept under a hidden name beside it until it takes the file's name. Only
/// `flush` waits for the disk.
class Draft {
 public:
  /// It gets the mode of `like`, if that file is there.
  static Result<Draft> write(const Path& file, std::string_view text, const Path& like,
                             std::size_t limit = max_file_bytes);

  Draft(Draft&&) = default;
  Draft& operator=(Draft&&) = delete;
  ~Draft();

  Result<> flush() const;

  /// Returns the new file, which was locked before anyone could see it.
  Result<os::Descriptor> replace_file();

  /// As `replace_file`, but a file that is already there is an error.
  Result<os::Descriptor> create_file();

 private:
  Draft(Path file, Path path, os::Descriptor output);

  Path file_;
  Path path_;
  os::Descriptor output_;  ///< Given away with the file.
};

}  // namespace slidestop::storage
