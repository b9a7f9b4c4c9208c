#include <fmt/format.h>

#include "commands/invocation.hpp"
#include "engine/slide5/table.hpp"
#include "io/interruption.hpp"
#include "io/output.hpp"
#include "rules/unicode.hpp"
#include "table.hpp"

namespace slidestop::console {
namespace {

using Stage = slide5::TableStatus::Stage;

std::string status_words(const slide5::TableStatus& status) {
  const std::string place =
      fmt::format("{} ({})", printable(status.location.native()), size_words(status.bytes));
  switch (status.stage) {
    case Stage::complete: return fmt::format("The table is complete: {}.\n", place);
    case Stage::partial: return fmt::format("The table is partly built: {}.\n", place);
    case Stage::damaged: return fmt::format("The table is damaged, and not used: {}.\n", place);
    case Stage::absent: break;
  }
  return fmt::format("There is no table yet. Its place is {}.\n",
                     printable(status.location.native()));
}

int remove_solved_table(const std::filesystem::path& folder) {
  const slide5::TableStatus status = slide5::table_status(folder);
  if (const auto removed = slide5::remove_table(folder); !removed) {
    return Invocation::failure(removed.error());
  }
  print(status.stage == Stage::absent
            ? "There is no table to remove.\n"
            : fmt::format("Removed the table, and freed {}.\n", size_words(status.bytes)));
  return 0;
}

int build_solved_table(const std::filesystem::path& folder) {
  const Interruption interruption;
  const slide5::TableStatus status = slide5::table_status(folder);
  print(status.stage == Stage::complete
            ? "Checking the table.\n"
            : status_words(status) + table_cost_words() + "\nCtrl-C stops; it can go on later.\n");
  const auto built = build_table_with_progress(folder, true, interruption.token());
  if (!built && built.error().kind == ErrorKind::cancelled) {
    print("Stopped. 'slide5 solve' goes on from here.\n");
    return exit_interrupted;
  }
  if (!built) return Invocation::failure(built.error());
  print(status_words(slide5::table_status(folder)));
  return 0;
}

}  // namespace

int run_solve(const Invocation& invocation) {
  const Arguments& arguments = invocation.arguments;
  const std::filesystem::path& folder = invocation.folders.cache;
  if (arguments.has("status") && arguments.has("remove")) {
    return invocation.wrong_usage("--status cannot go with --remove");
  }
  if (folder.empty()) {
    return Invocation::failure(
        {ErrorKind::unavailable, "there is no home folder for the table: set XDG_CACHE_HOME"});
  }
  if (arguments.has("remove")) return remove_solved_table(folder);
  if (!arguments.has("status")) return build_solved_table(folder);

  const slide5::TableStatus status = slide5::table_status(folder);
  print(status_words(status));
  if (status.stage != Stage::complete) print("Run 'slide5 solve'. " + table_cost_words() + '\n');
  return 0;
}

}  // namespace slidestop::console
