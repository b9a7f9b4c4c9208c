#pragma once

#include <sys/stat.h>

#include <array>
#include <cstdint>

// Everything that Linux, macOS and the BSDs do differently.

namespace slidestop::os {

/// As `pipe`, but both ends are close-on-exec.
bool open_cloexec_pipe(std::array<int, 2>& ends);

/// When a file was last written, in nanoseconds since 1970.
std::int64_t modified_ns(const struct stat& status);

/// Where the system allows, orphaned descendants are reparented to this process.
void become_subreaper();

/// TCP keepalive: the kernel detects a dead peer in about ten seconds, without waking the program.
void enable_keepalive(int socket);

/// The `environ` to pass to a child process.
char** environment();

/// Cryptographically secure random bits.
std::uint64_t random_bits();

}  // namespace slidestop::os
