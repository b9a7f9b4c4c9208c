#pragma once

#include <cstdint>
#include <filesystem>

namespace slidestop::slide5 {

/// The most bytes that this process can hope to use: the least of the machine's memory, what is not
/// in use of it, the process's own limits, and those of its container. Linux tells of some of these
/// in files, which are looked for under `root`; on other systems they are simply not there.
std::uint64_t memory_limit(const std::filesystem::path& root = "/");

}  // namespace slidestop::slide5
