#include "engine/slide5/table.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>

#include "rules/text.hpp"
#include "slide5/parallel.hpp"
#include "slide5/table/builder.hpp"
#include "slide5/table/file.hpp"
#include "slide5/table/format.hpp"

namespace slidestop::slide5 {
namespace {

constexpr std::uint64_t megabyte = 1'000'000;

Error table_error(std::string message) { return {ErrorKind::unavailable, std::move(message)}; }

/// The lock is on the folder itself, so a build that is killed leaves nothing stale.
Result<File> lock_table(const std::filesystem::path& location) {
  File folder = File::open(location);
  if (!folder) {
    return table_error(
        fmt::format("cannot open the table's folder: {}", std::generic_category().message(errno)));
  }
  if (!folder.try_lock()) return table_error("another program is building the table now");
  return folder;
}

Result<> check_room(const TableStatus& status) {
  if (status.stage == TableStatus::Stage::complete) return {};
  const TableCost cost = table_cost();
  // A layer that is mended stands beside the damaged one for a moment.
  const std::uint64_t largest_layer = cost.disk_bytes / 5;
  const std::uint64_t needed =
      std::max(cost.disk_bytes - std::min(cost.disk_bytes, status.bytes), largest_layer);
  std::error_code unknown;
  const std::uint64_t free = std::filesystem::space(status.location, unknown).available;
  if (!unknown && free < needed) {
    return table_error(fmt::format("the table needs {} MB more disk space, and only {} MB is free",
                                   needed / megabyte, free / megabyte));
  }
  const auto memory = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE));
  if (memory < cost.memory_bytes) {
    return table_error(fmt::format("building the table needs {} MB of memory, and there is {} MB",
                                   cost.memory_bytes / megabyte, memory / megabyte));
  }
  return {};
}

}  // namespace

TableStatus table_status(const std::filesystem::path& folder) {
  return folder.empty() ? TableStatus{} : status_of_layers(table_location(folder), Geometry());
}

TableCost table_cost() {
  constexpr int core_seconds = 36;
  constexpr int unshared_seconds = 2;
  const int slowdown = best_simd() == Simd::avx2 ? 1 : 2;
  return {.disk_bytes = 460 * megabyte,
          .memory_bytes = 1800 * megabyte,
          .seconds = slowdown * (unshared_seconds + core_seconds / static_cast<int>(core_count()))};
}

Result<> build_table(const std::filesystem::path& folder,
                     const std::function<void(SolveProgress)>& report,
                     const std::stop_token& stop) {
  if (folder.empty()) return table_error("there is no cache folder to keep the table in");
  const std::filesystem::path location = table_location(folder);
  std::error_code failure;
  std::filesystem::create_directories(location, failure);
  if (failure) {
    return table_error(
        fmt::format("cannot make the folder {}: {}", quote(folder.string()), failure.message()));
  }
  const Result<File> lock = lock_table(location);
  if (!lock) return lock.error();
  if (Result<> room = check_room(table_status(folder)); !room) return room;
  return build_layers(location, Geometry(), best_simd(), report, stop);
}

Result<> remove_table(const std::filesystem::path& folder) {
  const std::filesystem::path location = table_location(folder);
  std::error_code failure;
  if (folder.empty() || !std::filesystem::exists(location, failure)) return {};
  const Result<File> lock = lock_table(location);
  if (!lock) return lock.error();

  // Only the table's own files go, the emptiest layer first, so that what stays can be resumed.
  std::vector<std::filesystem::path> files{unfinished_path(location)};
  for (unsigned chips = 0; chips <= Geometry().cells(); ++chips) {
    files.push_back(layer_path(location, chips));
  }
  files.push_back(damage_mark_path(location));
  for (const std::filesystem::path& file : files) {
    std::filesystem::remove(file, failure);
    if (failure) return table_error(fmt::format("cannot remove the table: {}", failure.message()));
  }
  rmdir(location.c_str());
  return {};
}

}  // namespace slidestop::slide5
