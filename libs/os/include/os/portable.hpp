#pragma once

#include <poll.h>
#include <sys/stat.h>

#include <array>
#include <cstdint>
#include <span>

// Everything that Linux, macOS and the BSDs do differently.

namespace slidestop::os {

/// As `pipe`, but both ends are close-on-exec.
bool open_cloexec_pipe(std::array<int, 2>& ends);

/// As `poll`, for descriptors that may be devices. On macOS, `poll` calls /dev/tty and /dev/null
/// invalid. A signal handler may call it.
int poll_devices(std::span<pollfd> watched, int milliseconds);
inline int poll_device(pollfd& watched, int milliseconds) {
  return poll_devices({&watched, 1}, milliseconds);
}

/// `poll` by way of `select`, which `poll_devices` uses on macOS. Fails, and changes nothing, if a
/// descriptor is closed or too high for `select`.
int poll_by_select(std::span<pollfd> watched, int milliseconds);

/// As `fsync`, which on macOS leaves the data in the drive's cache.
int flush_to_disk(int descriptor);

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
