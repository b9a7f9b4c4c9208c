#include "summaries.hpp"

#include <dirent.h>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <ctime>
#include <memory>
#include <set>

#include "base/date.hpp"
#include "journal.hpp"
#include "os/atomic_file.hpp"
#include "storage/archive.hpp"
#include "storage/record_file.hpp"
#include "summary_cache.hpp"

namespace slidestop::storage {
namespace {

constexpr std::int64_t ns_per_second = 1'000'000'000;

struct RecordEntry {
  std::string name;
  os::FileStamp stamp;
};

struct FolderScan {
  std::vector<RecordEntry> records;  ///< Most recently saved first.
  std::set<std::string> journalled;  ///< Records that can change while their stamps do not.
};

/// Of games saved within one tick of the clock, `-10.txt` came after `-9.txt`.
bool was_saved_later(const RecordEntry& one, const RecordEntry& other) {
  if (one.stamp.modified_ns != other.stamp.modified_ns) {
    return one.stamp.modified_ns > other.stamp.modified_ns;
  }
  return one.name.size() != other.name.size() ? one.name.size() > other.name.size()
                                              : one.name > other.name;
}

/// Also deletes the temporary files of killed processes, and the journals of deleted games.
FolderScan scan_folder(const Path& folder) {
  FolderScan scan;
  const std::unique_ptr<DIR, int (*)(DIR*)> entries(opendir(folder.c_str()), closedir);
  const std::int64_t yesterday = std::time(nullptr) - 24 * 60 * 60;
  while (const dirent* entry = entries ? readdir(entries.get()) : nullptr) {
    const std::string name = entry->d_name;
    const auto stamp = os::stamp_in(dirfd(entries.get()), name.c_str());
    if (!stamp) continue;
    if (name.ends_with(".txt") && !name.starts_with('.')) {
      scan.records.push_back({name, *stamp});
      continue;
    }
    const Path path = folder / name;
    const auto game = journalled_file(path);
    if (game) scan.journalled.insert(game->filename());
    const bool is_orphan = game ? !os::stamp_of(*game) : name.ends_with(os::temporary_extension);
    if (is_orphan && stamp->modified_ns / ns_per_second < yesterday) unlink(path.c_str());
  }
  std::sort(scan.records.begin(), scan.records.end(), was_saved_later);
  return scan;
}

session::Summary summary_of_file(const Path& file, const session::Tutor& tutor) {
  const auto loaded = read_record(tutor.game(), file);
  if (!loaded) return {.game = tutor.game(), .problem = loaded.error()};
  session::Summary summary = session::summarise(loaded->value, tutor);
  summary.problem = loaded->problem;
  return summary;
}

/// Fills in the fields that come from the file's path and time, which are not cached.
void add_file_info(session::Summary& summary, std::string path, const os::FileStamp& stamp) {
  summary.path = std::move(path);
  if (summary.started == 0) summary.started = stamp.modified_ns / ns_per_second;
  summary.when = local_time(summary.started);
}

}  // namespace

void visit_summaries(const Path& folder, const session::Tutor& tutor,
                     const std::function<bool(const session::Summary&)>& visit) {
  if (folder.empty()) return;
  const FolderScan scan = scan_folder(folder);
  // The newest record is often all that is wanted, and it is quicker to read than the cache.
  std::optional<SummaryCache> cache;
  bool wants_more = true;
  for (auto entry = scan.records.begin(); wants_more && entry != scan.records.end(); ++entry) {
    const auto& [name, stamp] = *entry;
    if (entry != scan.records.begin() && !cache) cache.emplace(folder, tutor.game());
    const bool is_cached = cache && !scan.journalled.contains(name);
    auto summary = is_cached ? cache->find(name, stamp) : std::nullopt;
    if (!summary) {
      summary = summary_of_file(folder / name, tutor);
      if (is_cached && !summary->problem) cache->add(name, stamp, *summary);
    }
    add_file_info(*summary, fmt::format("{}/{}", folder.native(), name), stamp);
    wants_more = visit(*summary);
  }
  if (cache) cache->save(!wants_more);
}

}  // namespace slidestop::storage
