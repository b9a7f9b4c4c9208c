#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <stop_token>

#include "base/result.hpp"

// The solved table: building it, looking at it and removing it.

namespace slidestop::slide5 {

struct TableStatus {
  enum class Stage : std::uint8_t { absent, partial, damaged, complete };
  Stage stage = Stage::absent;
  std::filesystem::path location{};
  std::uint64_t bytes = 0;  ///< On disk now.
};

/// The resources that a build needs, to tell the user beforehand.
struct TableCost {
  std::uint64_t disk_bytes = 0;
  std::uint64_t memory_bytes = 0;
  int seconds = 0;  ///< Roughly, with this machine's cores.
};

struct SolveProgress {
  double done = 0;  ///< From 0 to 1.
  int seconds_left = 0;
};

/// Fast: reads only the files' headers.
TableStatus table_status(const std::filesystem::path& folder);

/// As `table_status`, but reads a complete table through and verifies its checksums.
TableStatus verify_table(const std::filesystem::path& folder, const std::stop_token& stop);
TableCost table_cost();

/// Builds the table on all cores. Resumes an interrupted build, and repairs a damaged table. Calls
/// `report` a few times a second, from one thread at a time.
Result<> build_table(const std::filesystem::path& folder,
                     const std::function<void(SolveProgress)>& report, const std::stop_token& stop);

/// Refuses while a build is running.
Result<> remove_table(const std::filesystem::path& folder);

}  // namespace slidestop::slide5
