#pragma once

#include <optional>
#include <string>

#include "os/files.hpp"

namespace slidestop::storage {

/// What the last search of a crowded folder found, kept in the cache folder. It counts only while
/// no file has been added to the folder, saved in it or taken from it since that search began.
class Bookmark {
 public:
  /// Make it before the search.
  Bookmark(Path file, const Path& folder);

  bool exists() const { return !text_.empty(); }

  /// The name of the game to go on with, or an empty one if there was none.
  std::optional<std::string> name() const;

  /// A failure only makes the next start slower, so it is not reported.
  void put_at(const std::string& name) const;
  void remove() const;

 private:
  Path file_;
  std::string text_;
  std::string beginning_;  ///< How the text begins if it still counts.
};

}  // namespace slidestop::storage
