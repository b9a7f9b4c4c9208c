#pragma once

#include <filesystem>

#include "os/files.hpp"

namespace slidestop::storage {

using os::Path;

/// Where our files go; the folders need not exist yet. A path is empty if it needs a home folder
/// and there is none. Reading from an empty path finds nothing, and writing fails.
struct Folders {
  std::filesystem::path config{};  ///< Settings.
  std::filesystem::path state{};   ///< Games and progress.
  std::filesystem::path cache{};   ///< The solved table, and reviews.
  std::filesystem::path home{};    ///< What `~` stands for.

  /// The `slide-stop` folder in each XDG folder. An empty or relative variable means the default.
  static Folders from_environment();
};

}  // namespace slidestop::storage
