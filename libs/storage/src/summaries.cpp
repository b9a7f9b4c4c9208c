#include "summaries.hpp"

#include <dirent.h>
#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <ctime>
#include <memory>
#include <set>
#include <tuple>

#include "base/date.hpp"
#include "journal.hpp"
#include "os/atomic_file.hpp"
#include "os/parallel.hpp"
#include "save_order.hpp"
#include "storage/record_file.hpp"

namespace slidestop::storage {
namespace {

constexpr std::int64_t ns_per_second = 1'000'000'000;

struct FolderScan {
  std::unique_ptr<DIR, int (*)(DIR*)> listing;
  std::vector<Summaries::Entry> records{};  ///< Only their names.
  std::set<std::string> journalled{};       ///< Records that can change while their stamps do not.

  std::optional<os::FileStamp> stamp_of(const char* name) const {
    return os::stamp_in(dirfd(listing.get()), name);
  }
};

/// A temporary file that no running process has locked, or the journal of a deleted game.
bool is_our_leftover(const Path& file) {
  const std::string name = file.filename();
  if (os::is_temporary_name(name)) return os::try_lock(os::open_to_read(file)) == 0;
  const Path game = file.parent_path() / journalled_name(name);
  return is_record_name(journalled_name(name)) && !os::stamp_of(game) && read_journal(game, "");
}

FolderScan scan_folder(const Path& folder) {
  FolderScan scan{{opendir(folder.c_str()), closedir}};
  const std::int64_t yesterday = std::time(nullptr) - 24 * 60 * 60;
  while (const dirent* entry = scan.listing ? readdir(scan.listing.get()) : nullptr) {
    const std::string_view name = entry->d_name;
    if (is_record_name(name)) {
      scan.records.push_back({std::string(name)});
      continue;
    }
    const auto stamp = scan.stamp_of(entry->d_name);
    if (!stamp) continue;
    scan.journalled.emplace(journalled_name(name));
    const Path file = folder / name;
    if (stamp->modified_ns / ns_per_second < yesterday && is_our_leftover(file))
      unlink(file.c_str());
  }
  return scan;
}

/// Copies of an earlier release's game differ only in their length, and `-10.txt` follows `-9.txt`.
bool was_saved_later(const Summaries::Entry& one, const Summaries::Entry& other) {
  const auto rank = [](const Summaries::Entry& entry) {
    return std::tuple(entry.keys.order, entry.keys.order == 0 ? 0 : entry.keys.actions,
                      entry.name.size(), std::string_view(entry.name));
  };
  return rank(one) > rank(other);
}

}  // namespace

Summaries::Summaries(Path folder, const session::Tutor& tutor)
    : folder_(std::move(folder)), tutor_(tutor), cache_(folder_) {
  if (folder_.empty()) return;
  FolderScan scan = scan_folder(folder_);
  entries_ = std::move(scan.records);
  const auto fill_in = [&](std::size_t index) {
    Entry& entry = entries_[index];
    const auto stamp = scan.stamp_of(entry.name.c_str());
    if (!stamp) return entry.name.clear();
    entry.stamp = *stamp;
    if (!scan.journalled.contains(entry.name)) entry.cached = cache_.find(entry.name, entry.stamp);
    const auto keys = keys_in(entry.cached);
    if (!keys) entry.fresh = std::make_shared<session::Summary>(read(entry.name));
    entry.keys = keys ? *keys : keys_of(*entry.fresh);
  };
  constexpr int games_for_a_thread = 50;
  const int threads =
      std::min(os::core_count(), 1 + static_cast<int>(entries_.size()) / games_for_a_thread);
  os::parallel_for(
      entries_.size(), {}, [&] { return fill_in; }, threads);
  std::erase_if(entries_, [](const Entry& entry) { return entry.name.empty(); });
  for (const Entry& entry : entries_) {
    if (entry.fresh && !entry.fresh->problem && !scan.journalled.contains(entry.name))
      cache_.add(entry.name, entry.stamp, *entry.fresh);
  }
  cache_.save();
  std::ranges::sort(entries_, was_saved_later);
  if (!entries_.empty()) raise_order(folder_, entries_.front().keys.order);
}

session::Summary Summaries::read(const std::string& name) const {
  Annotations annotations;
  const auto loaded = read_record(tutor_.game(), folder_ / name, &annotations);
  if (!loaded) return {.game = tutor_.game(), .problem = loaded.error()};
  session::Summary summary = session::summarise(loaded->value, tutor_);
  summary.problem = loaded->problem;
  if (annotations.order != 0) summary.order = annotations.order;
  return summary;
}

session::Summary Summaries::summary(const Entry& entry) const {
  auto known = entry.fresh ? std::optional(*entry.fresh) : summary_in(tutor_.game(), entry.cached);
  session::Summary game = known ? *std::move(known) : read(entry.name);
  game.path = fmt::format("{}/{}", folder_.native(), entry.name);
  if (game.started == 0) game.started = entry.stamp.modified_ns / ns_per_second;
  game.when = local_time(game.started);
  return game;
}

}  // namespace slidestop::storage
