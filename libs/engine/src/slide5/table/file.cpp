#include "slide5/table/file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

namespace slidestop::slide5 {
namespace {

/// Repeats pread or pwrite, either of which may do only a part.
template <typename Byte, typename Call>
bool transfer_all(int descriptor, std::uint64_t offset, std::span<Byte> bytes, Call call) {
  while (!bytes.empty()) {
    const ssize_t done = call(descriptor, bytes.data(), bytes.size(), static_cast<off_t>(offset));
    if (done < 0 && errno == EINTR) continue;
    if (done <= 0) return false;
    offset += done;
    bytes = bytes.subspan(done);
  }
  return true;
}

}  // namespace

File File::open(const std::filesystem::path& path) {
  // Without O_NONBLOCK, a pipe in the file's place would hang the caller.
  return File(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
}

File File::create(const std::filesystem::path& path) {
  return File(::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC | O_NONBLOCK, 0644));
}

File& File::operator=(File&& other) noexcept {
  std::swap(descriptor_, other.descriptor_);
  return *this;
}

File::~File() {
  if (descriptor_ >= 0) close(descriptor_);
}

std::uint64_t File::size() const {
  struct stat facts {};
  return fstat(descriptor_, &facts) == 0 && S_ISREG(facts.st_mode) ? facts.st_size : 0;
}

bool File::read(std::uint64_t offset, std::span<std::byte> bytes) const {
  return transfer_all(descriptor_, offset, bytes, pread);
}

bool File::write(std::uint64_t offset, std::span<const std::byte> bytes) const {
  return transfer_all(descriptor_, offset, bytes, pwrite);
}

// POSIX's own locks belong to a whole process, so they could not keep two threads apart. Linux,
// macOS and the BSDs all have flock.
bool File::try_lock() const { return flock(descriptor_, LOCK_EX | LOCK_NB) == 0; }

bool make_private_folders(const std::filesystem::path& folder) {
  std::filesystem::path so_far;
  for (const std::filesystem::path& part : folder) {
    so_far /= part;
    struct stat facts {};
    if (stat(so_far.c_str(), &facts) == 0) continue;
    if (mkdir(so_far.c_str(), S_IRWXU) != 0 && errno != EEXIST) return false;
  }
  return true;
}

}  // namespace slidestop::slide5
