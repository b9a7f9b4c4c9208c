#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "os/files.hpp"
#include "session/summary.hpp"
#include "storage/folders.hpp"
#include "summary_cache.hpp"

namespace slidestop::storage {

/// The records in a folder, the one that was saved last first. A cache beside them avoids replaying
/// unchanged ones. Reading them also deletes what killed processes of ours have left there.
class Summaries {
 public:
  struct Entry {
    std::string name;
    os::FileStamp stamp{};
    SummaryKeys keys{};
    std::string_view cached{};
    std::shared_ptr<const session::Summary> fresh{};  ///< Unless it was cached.
  };

  Summaries(Path folder, const session::Tutor& tutor);

  const std::vector<Entry>& entries() const { return entries_; }
  session::Summary summary(const Entry& entry) const;

 private:
  session::Summary read(const std::string& name) const;

  Path folder_;
  const session::Tutor& tutor_;
  SummaryCache cache_;
  std::vector<Entry> entries_;
};

}  // namespace slidestop::storage
