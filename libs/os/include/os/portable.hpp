#pragma once

#include <sys/stat.h>

#include <array>
#include <cstdint>

// Everything that Linux, macOS and the BSDs do differently.

namespace slidestop::os {

/// As `pipe`, but programs that we start do not inherit the ends.
bool open_private_pipe(std::array<int, 2>& ends);

/// When a file was last written, in nanoseconds since 1970.
std::int64_t modified_ns(const struct stat& status);

/// The children of a program that we started become ours when it dies, where the system allows.
void adopt_orphans();

/// For a program that we start.
char** environment();

/// Bits that nobody can foresee.
std::uint64_t random_bits();

}  // namespace slidestop::os
