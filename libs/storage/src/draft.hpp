#pragma once

#include <string_view>

#include "file.hpp"

// Writing whole files. A crash at any point leaves the old text or the new one.

namespace slidestop::storage {

inline constexpr std::string_view draft_extension = ".draft";

/// A file's next text, kept under a hidden name beside it until it takes the file's name. Only
/// `flush` waits for the disk.
class Draft {
 public:
  static Result<Draft> write(const Path& file, std::string_view text,
                             std::size_t limit = max_file_bytes);

  Draft(Draft&&) = default;
  Draft& operator=(Draft&&) = delete;
  ~Draft();

  Result<> flush() const;

  /// Returns the new file, which was locked before anyone could see it.
  Result<Descriptor> replace_file();

  /// As `replace_file`, but a file that is already there is an error.
  Result<Descriptor> create_file();

 private:
  Draft(Path file, Path path, Descriptor output);

  Path file_;
  Path path_;
  Descriptor output_;  ///< Given away with the file.
};

/// Writes a draft and flushes it, so that the file survives a power cut too.
Result<> replace_file(const Path& file, std::string_view text, std::size_t limit = max_file_bytes);

/// As `replace_file`, but a file that is already there is an error.
Result<> create_file(const Path& file, std::string_view text);

}  // namespace slidestop::storage
