#pragma once

#include <cerrno>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/result.hpp"
#include "storage/descriptor.hpp"

// Reading and locking files, and the plain steps of writing one. draft.hpp puts those together.

namespace slidestop::storage {

using Path = std::filesystem::path;

inline constexpr std::size_t max_file_bytes = std::size_t{1} << 20;

/// Tells one version of a file from another without reading it.
struct Stamp {
  std::uint64_t inode = 0;
  std::int64_t bytes = 0;
  std::int64_t modified_ns = 0;
  bool operator==(const Stamp&) const = default;
};

/// Nothing unless it is an ordinary file.
std::optional<Stamp> stamp_of(const Path& file);
std::optional<Stamp> stamp_of(const Descriptor& file);

/// A path for a message.
std::string shown(const Path& path);

Error file_error(std::string_view verb, const Path& path, int code = errno);
Error too_large(const Path& file, std::size_t limit);

Result<std::string> read_file(const Path& file, std::size_t limit = max_file_bytes);

/// As `read_file`, but a file that is not there is empty.
Result<std::string> read_if_present(const Path& folder, std::string_view name);

/// On failure, errno has the cause.
bool append(const Descriptor& file, std::string_view text);

/// Waits until a file's text, or the names in a folder, would survive a power cut.
void flush_to_disk(const Path& path);

/// Makes the folder and those above it, and returns the ones that were not there.
Result<std::vector<Path>> make_folders(const Path& folder);

/// False if another has it locked.
bool try_lock(const Descriptor& file);

/// Makes the folder if need be, and keeps other writers out until the descriptor is closed.
Result<Descriptor> lock_folder(const Path& folder);

/// The file, locked until the descriptor is closed; or no descriptor if another has it locked.
Descriptor try_lock_file(const Path& file);

/// `stem.txt` in the folder, or if that is taken `stem-2.txt`, and so on.
Path unused_path(const Path& folder, std::string_view stem);

}  // namespace slidestop::storage
