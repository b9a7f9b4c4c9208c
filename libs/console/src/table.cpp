#include "table.hpp"

#include <fmt/format.h>

#include <utility>

#include "engine/slide5/table.hpp"
#include "io/output.hpp"
#include "io/progress_bar.hpp"

namespace slidestop::console {

std::string size_words(std::uint64_t bytes) {
  const double megabytes = static_cast<double>(bytes) / 1e6;
  return megabytes < 1000 ? fmt::format("{:.0f} MB", megabytes)
                          : fmt::format("{:.1f} GB", megabytes / 1000);
}

std::string table_cost_words() {
  const slide5::TableCost cost = slide5::table_cost();
  return fmt::format("Building it takes about {}, {} of memory and {} of disk.",
                     duration_words(cost.seconds), size_words(cost.memory_bytes),
                     size_words(cost.disk_bytes));
}

Result<> build_table_with_progress(const std::filesystem::path& folder, bool wants_bar,
                                   const std::stop_token& stop) {
  if (folder.empty()) return Error{ErrorKind::unavailable, "there is no home folder for the table"};
  ProgressBar bar;
  int told = -1;
  const auto report = [&](slide5::SolveProgress progress) {
    const auto tenths = static_cast<int>(progress.done * 10);
    if (wants_bar && bar.is_visible()) {
      bar.show(progress.done, progress.seconds_left);
    } else if (std::exchange(told, tenths) != tenths) {
      print(fmt::format("{}% done, {} left\n", tenths * 10, duration_words(progress.seconds_left)));
    }
  };
  return slide5::build_table(folder, report, stop);
}

}  // namespace slidestop::console
