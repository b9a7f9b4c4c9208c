#pragma once

#include <map>
#include <string>
#include <string_view>

#include "os/files.hpp"
#include "session/summary.hpp"
#include "storage/folders.hpp"

namespace slidestop::storage {

/// A hidden cache file of summaries. A line is valid while its record's stamp is unchanged, and
/// anything unreadable is recomputed.
class SummaryCache {
 public:
  SummaryCache(Path folder, Game game);

  std::optional<session::Summary> find(const std::string& name, const os::FileStamp& stamp);
  void add(const std::string& name, const os::FileStamp& stamp, const session::Summary& summary);

  /// Writes the cache if anything was added. Drops the lines that `find` never returned, unless
  /// `keep_unused`.
  void save(bool keep_unused) const;

 private:
  struct CachedLine {
    std::string_view fields;
    bool was_used = false;
  };

  Path folder_;
  Game game_;
  std::string text_;
  std::map<std::string_view, CachedLine> entries_;
  std::string added_;
};

}  // namespace slidestop::storage
