#include "engine/slide5/table.hpp"

#include <unistd.h>

#include <algorithm>
#include <cerrno>

#include "base/text.hpp"
#include "os/files.hpp"
#include "os/parallel.hpp"
#include "slide5/table/builder.hpp"
#include "slide5/table/format.hpp"
#include "slide5/table/memory_limit.hpp"

namespace slidestop::slide5 {
namespace {

constexpr std::uint64_t megabyte = 1'000'000;

Error table_error(const Phrase& cause) { return failure(ErrorKind::unavailable, cause); }

std::string last_system_error() { return std::generic_category().message(errno); }

/// Keeps other programs from changing the table. A build that is killed leaves no lock behind.
Result<os::Descriptor> lock_table(const std::filesystem::path& location) {
  os::Descriptor lock = os::open_to_write(lock_path(location));
  if (!lock) {
    // Another user's lock file can still be locked through a descriptor that only reads.
    const int cause = errno;
    lock = os::open_to_read(lock_path(location));
    // With no lock file, no build is running. One cannot be made in a read-only folder, where a
    // table can still be checked, or on a full disk, from which it can still be removed.
    const bool cannot_write =
        cause == EROFS || cause == EACCES || cause == ENOSPC || cause == EDQUOT;
    if (!lock && errno == ENOENT && cannot_write) return lock;
    errno = cause;
  }
  if (lock && os::try_lock(lock) == 0) return lock;
  if (errno == EWOULDBLOCK) return table_error(phrase("another program is building the table now"));
  return table_error(
      phrase("cannot lock the table's folder: {cause}", {{"cause", last_system_error()}}));
}

Result<> check_resources(const TableStatus& status) {
  if (status.stage == TableStatus::Stage::complete) return {};
  const TableCost cost = table_cost();
  if (const std::uint64_t memory = memory_limit(); memory < cost.memory_bytes) {
    return table_error(
        phrase("building the table needs {needed} MB of memory, and there is {free} MB",
               {{"needed", cost.memory_bytes / megabyte}, {"free", memory / megabyte}}));
  }
  // While a layer is rebuilt, the new file and the damaged one briefly both exist.
  const std::uint64_t largest_layer = cost.disk_bytes / 5;
  const std::uint64_t needed =
      std::max(cost.disk_bytes - std::min(cost.disk_bytes, status.bytes), largest_layer);
  std::error_code unknown;
  const std::uint64_t free = std::filesystem::space(status.location, unknown).available;
  if (!unknown && free < needed) {
    return table_error(
        phrase("the table needs {needed} MB more disk space, and only {free} MB is free",
               {{"needed", needed / megabyte}, {"free", free / megabyte}}));
  }
  return {};
}

}  // namespace

TableStatus table_status(const std::filesystem::path& folder) {
  return folder.empty() ? TableStatus{} : status_of_layers(table_location(folder), Geometry());
}

TableStatus verify_table(const std::filesystem::path& folder, const std::stop_token& stop) {
  return folder.empty() ? TableStatus{} : verify_layers(table_location(folder), Geometry(), stop);
}

TableCost table_cost() {
  constexpr int core_seconds = 28;
  constexpr int unshared_seconds = 2;
  const int slowdown = best_simd() == Simd::avx2 ? 1 : 2;
  return {.disk_bytes = 460 * megabyte,
          .memory_bytes = 1000 * megabyte,
          .seconds = slowdown * (unshared_seconds + core_seconds / os::core_count())};
}

Result<> build_table(const std::filesystem::path& folder,
                     const std::function<void(SolveProgress)>& report,
                     const std::stop_token& stop) {
  if (folder.empty()) return table_error(phrase("there is no cache folder to keep the table in"));
  const std::filesystem::path location = table_location(folder);
  if (Result<> made = os::make_folders(location); !made) return made;
  const Result<os::Descriptor> lock = lock_table(location);
  if (!lock) return lock.error();
  if (Result<> enough = check_resources(table_status(folder)); !enough) return enough;
  return build_layers(location, Geometry(), best_simd(), report, stop);
}

Result<> remove_table(const std::filesystem::path& folder) {
  const std::filesystem::path location = table_location(folder);
  std::error_code error;
  if (folder.empty() || !std::filesystem::exists(location, error)) return {};
  const Result<os::Descriptor> lock = lock_table(location);
  if (!lock) return lock.error();

  // Removes only the table's own files, emptiest layer first, so that a build can resume from
  // whatever remains.
  std::vector<std::filesystem::path> files{unfinished_path(location)};
  for (unsigned chips = 0; chips <= Geometry().cells(); ++chips) {
    files.push_back(layer_path(location, chips));
  }
  files.push_back(damage_mark_path(location));
  files.push_back(lock_path(location));
  for (const std::filesystem::path& file : files) {
    std::filesystem::remove(file, error);
    if (error) {
      return table_error(phrase("cannot remove the table: {cause}", {{"cause", error.message()}}));
    }
  }
  rmdir(location.c_str());
  return {};
}

}  // namespace slidestop::slide5
