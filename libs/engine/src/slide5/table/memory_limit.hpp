#pragma once

#include <cstdint>
#include <filesystem>

namespace slidestop::slide5 {

/// The most bytes that this process can expect to use: the least of physical memory, available
/// memory, the process's rlimits and its cgroup limits. Some come from Linux's /proc and /sys,
/// which are looked for under `root` and are absent on other systems.
std::uint64_t memory_limit(const std::filesystem::path& root = "/");

}  // namespace slidestop::slide5
