#include "tools/records.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "cli/exit.hpp"

namespace slidestop::cli {
namespace {

bool has_record_extension(std::string_view name) { return lower_case(name).ends_with(".txt"); }

Result<std::vector<os::Path>> records_in(const os::Path& folder) {
  std::vector<os::Path> files;
  std::error_code problem;
  std::filesystem::directory_iterator entry(folder, problem);
  for (; !problem && entry != end(entry); entry.increment(problem)) {
    const std::string name = entry->path().filename();
    if (!storage::is_record_name(name)) continue;
    // Skip anything but regular files: reading a FIFO would block for ever.
    if (os::stamp_of(entry->path())) files.push_back(entry->path());
  }
  if (problem) return os::read_error(folder, problem.value());
  if (files.empty()) {
    return Error{ErrorKind::unavailable, "there is no .txt file in " + os::printable_path(folder)};
  }
  std::ranges::sort(files);
  return files;
}

}  // namespace

bool looks_like_file(const std::string& operand) {
  std::error_code ignored;
  return operand == "-" || has_record_extension(operand) ||
         std::filesystem::exists(operand, ignored);
}

Result<std::vector<os::Path>> record_files(std::span<const std::string> paths) {
  std::vector<os::Path> files;
  for (const std::string& path : paths) {
    std::error_code ignored;
    if (path == "-" || !std::filesystem::is_directory(path, ignored)) {
      files.emplace_back(path == "-" ? "/dev/stdin" : path);
      continue;
    }
    const auto inside = records_in(path);
    if (!inside) return inside.error();
    files.insert(files.end(), inside->begin(), inside->end());
  }
  return files;
}

void report_problems(const Loaded<Record>& loaded) {
  for (const Error& warning : loaded.warnings)
    print_stderr(fmt::format("warning: {}\n", warning.message));
  if (!loaded.problem) return;
  print_stderr(fmt::format("error: {}; the answer is for the part that is whole ({})\n",
                           loaded.problem->message,
                           counted(loaded.value.history.size(), "action")));
}

Result<Loaded<Record>> read_and_warn(Game game, const os::Path& file) {
  auto loaded = storage::read_record(game, file);
  if (loaded) report_problems(*loaded);
  return loaded;
}

}  // namespace slidestop::cli
