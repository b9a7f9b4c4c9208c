#include "solve.hpp"

#include <fmt/format.h>

#include <utility>

#include "base/unicode.hpp"
#include "cli/tools/interruption.hpp"
#include "cli/tools/progress_bar.hpp"
#include "engine/slide5/table.hpp"

namespace slidestop::slide5 {
namespace {

using cli::error_exit;
using cli::Exit;
using Stage = TableStatus::Stage;

/// "1.2 GB", "350 MB".
std::string format_size(std::uint64_t bytes) {
  const double megabytes = static_cast<double>(bytes) / 1e6;
  return megabytes < 1000 ? fmt::format("{:.0f} MB", megabytes)
                          : fmt::format("{:.1f} GB", megabytes / 1000);
}

std::string cost_text() {
  const TableCost cost = table_cost();
  return fmt::format("Building it takes about {}, {} of memory and {} of disk.\n",
                     cli::duration_words(cost.seconds), format_size(cost.memory_bytes),
                     format_size(cost.disk_bytes));
}

std::string status_text(const TableStatus& status) {
  const std::string location =
      fmt::format("{} ({})", printable(status.location.native()), format_size(status.bytes));
  switch (status.stage) {
    case Stage::complete: return fmt::format("The table is complete: {}.\n", location);
    case Stage::partial: return fmt::format("The table is partly built: {}.\n", location);
    case Stage::damaged: return fmt::format("The table is damaged, and not used: {}.\n", location);
    case Stage::absent: break;
  }
  return fmt::format("There is no table yet. Its place is {}.\n",
                     printable(status.location.native()));
}

Exit remove_solved_table(const std::filesystem::path& folder) {
  const TableStatus status = table_status(folder);
  if (const auto removed = remove_table(folder); !removed) return error_exit(removed.error());
  if (status.stage == Stage::absent) return {0, "There is no table to remove.\n"};
  return {0, fmt::format("Removed the table, and freed {}.\n", format_size(status.bytes))};
}

/// Shows a progress bar if one would be visible, and otherwise prints a line for every 10%. A
/// failure to print does not stop the build.
Result<> build_with_progress(const std::filesystem::path& folder, const std::stop_token& stop) {
  cli::ProgressBar bar;
  int printed_tenths = -1;
  Result<> printed;
  const auto report = [&](SolveProgress progress) {
    const auto tenths = static_cast<int>(progress.done * 10);
    if (bar.is_visible()) {
      bar.show(progress.done, progress.seconds_left);
    } else if (printed && std::exchange(printed_tenths, tenths) != tenths) {
      printed = cli::print(fmt::format("{}% done, {} left\n", tenths * 10,
                                       cli::duration_words(progress.seconds_left)));
    }
  };
  const auto built = build_table(folder, report, stop);
  return built ? printed : built;
}

Exit build_solved_table(const std::filesystem::path& folder, const std::stop_token& stop) {
  const TableStatus status = table_status(folder);
  const auto announced = cli::print(status.stage == Stage::complete
                                        ? "Checking the table.\n"
                                        : fmt::format("{}{}Ctrl-C stops; it can go on later.\n",
                                                      status_text(status), cost_text()));
  if (!announced) return error_exit(announced.error());
  const auto built = build_with_progress(folder, stop);
  if (built) return {0, status_text(table_status(folder))};
  if (built.error().kind != ErrorKind::cancelled) return error_exit(built.error());
  return {0, "Stopped. 'slide5 solve' goes on from here.\n"};
}

}  // namespace

Exit run_solve(const cli::Invocation& invocation) {
  const cli::Arguments& arguments = invocation.arguments;
  const std::filesystem::path& folder = invocation.folders.cache;
  if (arguments.has("status") && arguments.has("remove")) {
    return invocation.wrong_usage("--status cannot go with --remove");
  }
  if (folder.empty()) {
    return error_exit(
        {ErrorKind::unavailable, "there is no home folder for the table: set XDG_CACHE_HOME"});
  }
  if (arguments.has("remove")) return remove_solved_table(folder);
  if (!arguments.has("status")) {
    return cli::run_until_interrupted(
        [&](const std::stop_token& stop) { return build_solved_table(folder, stop); });
  }
  const TableStatus status = verify_table(folder, {});
  if (status.stage == Stage::complete) return {0, status_text(status)};
  return {0, fmt::format("{}Run 'slide5 solve'. {}", status_text(status), cost_text())};
}

}  // namespace slidestop::slide5
