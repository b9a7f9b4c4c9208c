#pragma once

#include <optional>
#include <string>

#include "file.hpp"
#include "storage/archive.hpp"

namespace slidestop::storage {

struct SaveSlot::Holding {
  Path folder;
  Path file{};
  Descriptor lock{};
  std::optional<Stamp> stamp = std::nullopt;  ///< Of the file as we last read or wrote it.
  std::string finished_text{};                ///< A finished game as it was opened.
  std::string damaged_name{};                 ///< The game of the archive that this one mends.

  /// False before the first save, and if someone has edited, replaced or removed the file.
  bool owns_file() const { return lock && stamp_of(file) == stamp; }

  Result<> write(const std::string& text);
  Result<> write_and_list(const Record& record, const std::string& text);
};

}  // namespace slidestop::storage
