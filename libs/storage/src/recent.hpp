#pragma once

#include <string>
#include <vector>

#include "file.hpp"

namespace slidestop::storage {

/// A short list of an archive's unfinished games, so that Continue need not look at every file.
/// It is only a hint: each name is checked before use, and a lost list is made again.
struct Recent {
  static constexpr std::size_t capacity = 32;

  std::vector<std::string> names{};  ///< The last saved first.
  bool complete = false;             ///< No other game is unfinished.

  static Path path(const Path& folder);
  static Recent read(const Path& folder);

  /// The caller holds the folder's lock. Names past the capacity are left out. It does not wait
  /// for the disk.
  Result<> write(const Path& folder) const;
};

}  // namespace slidestop::storage
