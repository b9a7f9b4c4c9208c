#include "file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <thread>

#include "rules/text.hpp"
#include "rules/unicode.hpp"

namespace slidestop::storage {
namespace {

std::optional<Stamp> stamp_from(const struct stat& status) {
  if (!S_ISREG(status.st_mode)) return std::nullopt;
  constexpr std::int64_t billion = 1'000'000'000;
  const auto seconds = std::clamp<std::int64_t>(status.st_mtim.tv_sec, 0, INT64_MAX / billion - 1);
  return Stamp{status.st_ino, status.st_size, seconds * billion + status.st_mtim.tv_nsec};
}

Descriptor open_to_read(const Path& path) {
  return Descriptor(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NOCTTY));
}

}  // namespace

Error file_error(std::string_view verb, const Path& path, int code) {
  return {ErrorKind::unavailable, fmt::format("cannot {} {}: {}", verb, shown(path),
                                              lower_case(std::generic_category().message(code)))};
}

Error too_large(const Path& file, std::size_t limit) {
  return {ErrorKind::out_of_range,
          fmt::format("{}: too large: the most is {} MB", shown(file), limit >> 20)};
}

std::optional<Stamp> stamp_of(const Path& file) {
  struct stat status {};
  return stat(file.c_str(), &status) == 0 ? stamp_from(status) : std::nullopt;
}

std::optional<Stamp> stamp_of(const Descriptor& file) {
  struct stat status {};
  return fstat(file.number(), &status) == 0 ? stamp_from(status) : std::nullopt;
}

std::string shown(const Path& path) { return printable(path.native()); }

Result<std::string> read_file(const Path& file, std::size_t limit) {
  const Descriptor input = open_to_read(file);
  if (!input) return file_error("read", file);
  std::string text;
  std::array<char, 8192> block{};
  while (text.size() <= limit) {
    const auto count = read(input.number(), block.data(), block.size());
    if (count == 0) return text;
    if (count < 0 && errno != EINTR) return file_error("read", file);
    if (count > 0) text.append(block.data(), count);
  }
  return too_large(file, limit);
}

Result<std::string> read_if_present(const Path& folder, std::string_view name) {
  if (std::error_code ignored; folder.empty() || !exists(folder / name, ignored)) {
    return std::string();
  }
  return read_file(folder / name);
}

bool append(const Descriptor& file, std::string_view text) {
  while (!text.empty()) {
    const auto written = write(file.number(), text.data(), text.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) text.remove_prefix(written);
  }
  return true;
}

void flush_to_disk(const Path& path) { fsync(open_to_read(path).number()); }

Result<std::vector<Path>> make_folders(const Path& folder) {
  if (folder.empty()) return Error{ErrorKind::unavailable, "there is no home folder"};
  if (std::error_code ignored; exists(folder, ignored) || !folder.has_relative_path()) {
    return std::vector<Path>();
  }
  auto made = make_folders(folder.parent_path());
  if (!made) return made;
  if (mkdir(folder.c_str(), 0700) != 0 && errno != EEXIST) return file_error("make", folder);
  made->push_back(folder);
  return made;
}

bool try_lock(const Descriptor& file) {
  // Where the file system has no locks, playing on unlocked is better than not saving.
  return flock(file.number(), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

Result<Descriptor> lock_folder(const Path& folder) {
  const auto made = make_folders(folder);
  if (!made) return made.error();
  for (const Path& new_folder : *made) flush_to_disk(new_folder.parent_path());
  Descriptor lock = open_to_read(folder);
  if (!lock) return file_error("open", folder);

  // The holder needs milliseconds, unless Ctrl-Z has stopped it: then waiting would never end.
  using namespace std::chrono_literals;
  const auto deadline = std::chrono::steady_clock::now() + 3s;
  while (!try_lock(lock)) {
    if (std::chrono::steady_clock::now() > deadline) return file_error("lock", folder, EBUSY);
    std::this_thread::sleep_for(1ms);
  }
  return lock;
}

Descriptor try_lock_file(const Path& file) {
  Descriptor lock = open_to_read(file);
  // If the name leads to another file by now, a running game has just saved.
  const bool ours = lock && try_lock(lock) && stamp_of(lock) == stamp_of(file);
  return ours ? std::move(lock) : Descriptor();
}

Path unused_path(const Path& folder, std::string_view stem) {
  Path path = folder / fmt::format("{}.txt", stem);
  std::error_code ignored;
  for (int number = 2; exists(symlink_status(path, ignored)); ++number) {
    path = folder / fmt::format("{}-{}.txt", stem, number);
  }
  return path;
}

}  // namespace slidestop::storage
