#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "rules/result.hpp"
#include "storage/descriptor.hpp"

// Reading, locking and writing whole files. A write goes to a draft beside the file, which takes
// the file's name only once it is on the disk: a crash leaves the old text or the new one.

namespace slidestop::storage {

using Path = std::filesystem::path;

inline constexpr std::size_t max_file_bytes = std::size_t{1} << 20;
inline constexpr std::string_view draft_extension = ".draft";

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

Result<std::string> read_file(const Path& file, std::size_t limit = max_file_bytes);

/// As `read_file`, but a file that is not there is empty.
Result<std::string> read_if_present(const Path& folder, std::string_view name);

/// Makes the folder if need be, and keeps other writers out until the descriptor is closed.
Result<Descriptor> lock_folder(const Path& folder);

/// The file, locked until the descriptor is closed; or no descriptor if another has it locked.
Descriptor try_lock_file(const Path& file);

/// Returns the new file, which was locked before anyone could see it.
Result<Descriptor> replace_file(const Path& file, std::string_view text,
                                std::size_t limit = max_file_bytes);

/// As `replace_file`, but a file that is already there is an error.
Result<Descriptor> create_file(const Path& file, std::string_view text);

/// `stem.txt` in the folder, or if that is taken `stem-2.txt`, and so on.
Path unused_path(const Path& folder, std::string_view stem);

}  // namespace slidestop::storage
