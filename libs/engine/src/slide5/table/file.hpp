#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <utility>

namespace slidestop::slide5 {

/// An open file or folder. Where a call fails, `errno` says why.
class File {
 public:
  File() = default;
  static File open(const std::filesystem::path& path);
  static File create(const std::filesystem::path& path);

  File(File&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}
  File& operator=(File&& other) noexcept;
  ~File();

  explicit operator bool() const { return descriptor_ >= 0; }

  /// 0 for anything but a plain file.
  std::uint64_t size() const;

  /// False unless all of the bytes were there.
  bool read(std::uint64_t offset, std::span<std::byte> bytes) const;
  bool write(std::uint64_t offset, std::span<const std::byte> bytes) const;

  /// Fails with EWOULDBLOCK if someone else holds the lock. It goes with this object, however the
  /// process ends.
  bool try_lock() const;

 private:
  explicit File(int descriptor) : descriptor_(descriptor) {}

  int descriptor_ = -1;
};

/// Makes a folder, and any that are missing above it, for their owner alone. If it returns false,
/// `errno` says why.
bool make_private_folders(const std::filesystem::path& folder);

}  // namespace slidestop::slide5
