#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

#include "os/files.hpp"
#include "session/summary.hpp"
#include "storage/folders.hpp"

namespace slidestop::storage {

/// The part of a summary that finds the game to continue, which is quicker to read than the rest.
struct SummaryKeys {
  std::int64_t order = 0;
  std::uint64_t id = 0;
  int actions = 0;
  bool finished = false;
};

SummaryKeys keys_of(const session::Summary& game);

// These read what `SummaryCache::find` returns. They give nullopt if it is empty or damaged.
std::optional<SummaryKeys> keys_in(std::string_view cached);
std::optional<session::Summary> summary_in(Game game, std::string_view cached);

/// A hidden file with a line for each record, which is valid while the record's stamp is unchanged.
class SummaryCache {
 public:
  explicit SummaryCache(Path folder);

  /// Empty if there is no valid line. Threads may look for different files at once.
  std::string_view find(const std::string& name, const os::FileStamp& stamp);
  void add(const std::string& name, const os::FileStamp& stamp, const session::Summary& summary);

  /// Writes the cache if anything was added, without the lines that `find` never returned.
  void save() const;

 private:
  struct CachedLine {
    std::string_view fields;
    bool was_used = false;
  };

  Path folder_;
  std::string text_;
  std::unordered_map<std::string_view, CachedLine> lines_;
  std::string added_;
};

}  // namespace slidestop::storage
