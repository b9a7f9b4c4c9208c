#include "os/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>

#include "base/unicode.hpp"
#include "os/portable.hpp"

namespace slidestop::os {
namespace {

std::optional<FileStamp> stamp_from(const struct stat& status) {
  if (!S_ISREG(status.st_mode)) return std::nullopt;
  return FileStamp{status.st_ino, status.st_size, modified_ns(status),
                   (status.st_mode & S_IWUSR) == 0};
}

/// Repeats pread or pwrite, since either may transfer only part of the bytes.
template <typename Byte, typename Call>
bool transfer_all(const Descriptor& file, std::uint64_t offset, std::span<Byte> bytes, Call call) {
  while (!bytes.empty()) {
    const ssize_t done =
        call(file.number(), bytes.data(), bytes.size(), static_cast<off_t>(offset));
    if (done < 0 && errno == EINTR) continue;
    if (done <= 0) return false;
    offset += done;
    bytes = bytes.subspan(done);
  }
  return true;
}

}  // namespace

Descriptor open_to_read(const Path& path) {
  return Descriptor(open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NOCTTY | O_NONBLOCK));
}

Descriptor open_to_write(const Path& path) {
  return Descriptor(
      open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC | O_NONBLOCK, 0644));
}

bool read_at(const Descriptor& file, std::uint64_t offset, std::span<std::byte> bytes) {
  return transfer_all(file, offset, bytes, pread);
}

bool write_at(const Descriptor& file, std::uint64_t offset, std::span<const std::byte> bytes) {
  return transfer_all(file, offset, bytes, pwrite);
}

std::uint64_t size_of(const Descriptor& file) { return stamp_of(file).value_or(FileStamp{}).bytes; }

Error read_error(const Path& path, int code) {
  return failure(ErrorKind::unavailable,
                 phrase("cannot read {file}: {cause}",
                        {{"file", printable_path(path)}, {"cause", describe_errno(code)}}));
}

Error write_error(const Path& path, int code) {
  return failure(ErrorKind::unavailable,
                 phrase("cannot write {file}: {cause}",
                        {{"file", printable_path(path)}, {"cause", describe_errno(code)}}));
}

Error too_large(const Path& file, std::size_t limit) {
  return failure(ErrorKind::out_of_range,
                 phrase("{file}: too large: the most is {most} MB",
                        {{"file", printable_path(file)}, {"most", limit >> 20}}));
}

std::optional<FileStamp> stamp_of(const Path& file) {
  struct stat status {};
  return stat(file.c_str(), &status) == 0 ? stamp_from(status) : std::nullopt;
}

std::optional<FileStamp> stamp_of(const Descriptor& file) {
  struct stat status {};
  return fstat(file.number(), &status) == 0 ? stamp_from(status) : std::nullopt;
}

std::optional<FileStamp> stamp_in(int folder, const char* name) {
  struct stat status {};
  return fstatat(folder, name, &status, 0) == 0 ? stamp_from(status) : std::nullopt;
}

std::string printable_path(const Path& path) { return printable(path.native()); }

Result<std::string> read_file(const Path& file, std::size_t limit) {
  // This open may block, so that a user can name a FIFO.
  const Descriptor input(open(file.c_str(), O_RDONLY | O_CLOEXEC | O_NOCTTY));
  if (!input) return read_error(file);
  std::string text;
  std::array<char, 8192> block{};
  while (text.size() <= limit) {
    const auto count = read(input.number(), block.data(), block.size());
    if (count == 0) return text;
    if (count < 0 && errno != EINTR) return read_error(file);
    if (count > 0) text.append(block.data(), count);
  }
  return too_large(file, limit);
}

Result<std::string> read_if_present(const Path& folder, std::string_view name, std::size_t limit) {
  if (folder.empty() || access((folder / name).c_str(), F_OK) != 0) return std::string();
  return read_file(folder / name, limit);
}

Result<> make_folders(const Path& folder) {
  if (folder.empty()) return failure(ErrorKind::unavailable, phrase("there is no home folder"));
  if (access(folder.c_str(), F_OK) == 0 || !folder.has_relative_path()) return {};
  if (folder.has_parent_path()) {
    if (auto made = make_folders(folder.parent_path()); !made) return made;
  }
  if (mkdir(folder.c_str(), 0700) != 0 && errno != EEXIST) return write_error(folder);
  return {};
}

void flush_folder(const Path& folder) {
  // Journalling file systems write a new folder's own name out along with what is in it.
  flush_to_disk(open_to_read(folder).number());
}

int try_lock(const Descriptor& file) {
  return flock(file.number(), LOCK_EX | LOCK_NB) == 0 ? 0 : errno;
}

Result<Descriptor> lock_folder(const Path& folder) {
  if (const auto made = make_folders(folder); !made) return made.error();
  const Path file = folder / ".lock";
  Descriptor lock(open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
  if (!lock) return write_error(folder);

  // A lock is held for milliseconds, unless Ctrl-Z has stopped its holder; hence the timeout. Where
  // the file system has no locks, saving unlocked is better than not saving.
  constexpr int timeout_ms = 3000;
  for (int waited = 0; try_lock(lock) == EWOULDBLOCK; ++waited) {
    if (waited == timeout_ms) return write_error(folder, EBUSY);
    poll(nullptr, 0, 1);
  }
  return lock;
}

Path unused_path(const Path& folder, std::string_view stem) {
  Path path = folder / (fmt::format("{}.txt", stem));
  struct stat status {};
  for (int number = 2; lstat(path.c_str(), &status) == 0; ++number) {
    path = folder / (fmt::format("{}-{}.txt", stem, number));
  }
  return path;
}

}  // namespace slidestop::os
