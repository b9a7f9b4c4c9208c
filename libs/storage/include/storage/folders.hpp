#pragma once

#include <filesystem>

#include "os/files.hpp"

namespace slidestop::storage {

using os::Path;

/// Where our files go. None need exist yet. One is empty if there is no home folder to put it in;
/// reading from there finds nothing, and writing is an error.
struct Folders {
  std::filesystem::path config{};  ///< Settings.
  std::filesystem::path state{};   ///< Games and progress.
  std::filesystem::path cache{};   ///< The solved table.
  std::filesystem::path home{};    ///< What `~` stands for.

  /// The `slide-stop` folder in each XDG folder. An empty or relative variable means the default.
  static Folders from_environment();
};

}  // namespace slidestop::storage
