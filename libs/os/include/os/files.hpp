#pragma once

#include <cerrno>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "os/descriptor.hpp"

// Reading, locking and writing whole files. A crash at any point leaves the old text or the new.

namespace slidestop::os {

using Path = std::filesystem::path;

inline constexpr std::size_t max_file_bytes = std::size_t{1} << 20;

/// Identifies a version of a file without reading it.
struct FileStamp {
  std::uint64_t inode = 0;
  std::int64_t bytes = 0;
  std::int64_t modified_ns = 0;
  bool read_only = false;
  bool operator==(const FileStamp&) const = default;
};

/// Nullopt unless the file is a regular file.
std::optional<FileStamp> stamp_of(const Path& file);
std::optional<FileStamp> stamp_of(const Descriptor& file);

/// Uses fstatat on an open folder, which is faster when there are thousands of files.
std::optional<FileStamp> stamp_in(int folder, const char* name);

// These fail as system calls do, with the cause in errno.

/// Never blocks, even if the path is a FIFO.
Descriptor open_to_read(const Path& path);
/// Creates the file, or empties it.
Descriptor open_to_write(const Path& path);
/// False unless all of the bytes were transferred.
bool read_at(const Descriptor& file, std::uint64_t offset, std::span<std::byte> bytes);
bool write_at(const Descriptor& file, std::uint64_t offset, std::span<const std::byte> bytes);

/// 0 for anything but a regular file.
std::uint64_t size_of(const Descriptor& file);

/// The path, made safe to print in a message.
std::string printable_path(const Path& path);

Error read_error(const Path& path, int code = errno);
Error write_error(const Path& path, int code = errno);
Error too_large(const Path& file, std::size_t limit = max_file_bytes);

Result<std::string> read_file(const Path& file, std::size_t limit = max_file_bytes);

/// As `read_file`, but a file that is not there is empty.
Result<std::string> read_if_present(const Path& folder, std::string_view name,
                                    std::size_t limit = max_file_bytes);

/// Creates the folder and its parents with mode 0700.
Result<> make_folders(const Path& folder);

/// Fsyncs the folder, so that its entries and its own name survive a power cut.
void flush_folder(const Path& folder);

/// A non-blocking flock. Returns 0, EWOULDBLOCK if another process has the lock, or another errno
/// if the file system has no locks. Over NFS the file must be open for writing.
int try_lock(const Descriptor& file);

/// Makes the folder if need be, and keeps other writers out until the descriptor is closed.
Result<Descriptor> lock_folder(const Path& folder);

/// `stem.txt` in the folder, or if that is taken `stem-2.txt`, and so on.
Path unused_path(const Path& folder, std::string_view stem);

/// Replaces the file atomically, with fsync. Keeps its mode, and refuses a read-only file.
Result<> replace_file(const Path& file, std::string_view text, std::size_t limit = max_file_bytes);

/// As `replace_file`, but a file that is already there is an error.
Result<> create_file(const Path& file, std::string_view text);

}  // namespace slidestop::os
