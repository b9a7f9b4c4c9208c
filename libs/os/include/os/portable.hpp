#pragma once

#include <sys/stat.h>

#include <array>
#include <cstdint>

// Everything that Linux, macOS and the BSDs do differently.

namespace slidestop::os {

/// As `pipe`, but programs that we start do not inherit the ends.
bool open_cloexec_pipe(std::array<int, 2>& ends);

/// When a file was last written, in nanoseconds since 1970.
std::int64_t modified_ns(const struct stat& status);

/// The children of a program that we started become ours when it dies, where the system allows.
void become_subreaper();

/// Has the system find out, in about ten seconds, that the other end of a connection has gone
/// silent. That costs the program no wake-ups.
void enable_keepalive(int socket);

/// For a program that we start.
char** environment();

/// Bits that nobody can foresee.
std::uint64_t random_bits();

}  // namespace slidestop::os
