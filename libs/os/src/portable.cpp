#include "os/portable.hpp"

#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>

#if defined(__linux__)
#include <sys/prctl.h>
#elif defined(__APPLE__)
#include <crt_externs.h>
#include <sys/random.h>
#else
extern char** environ;
#endif

#if defined(__FreeBSD__)
#include <sys/procctl.h>
#endif

namespace slidestop::os {

bool open_cloexec_pipe(std::array<int, 2>& ends) {
#if defined(__APPLE__)
  if (pipe(ends.data()) != 0) return false;
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  return true;
#else
  return pipe2(ends.data(), O_CLOEXEC) == 0;
#endif
}

int poll_devices(std::span<pollfd> watched, int milliseconds) {
  const int ready = poll(watched.data(), static_cast<nfds_t>(watched.size()), milliseconds);
#if defined(__APPLE__)
  const auto is_refused = [](const pollfd& each) { return (each.revents & POLLNVAL) != 0; };
  if (ready > 0 && std::ranges::any_of(watched, is_refused)) {
    const int selected = poll_by_select(watched, milliseconds);
    if (selected >= 0 || errno == EINTR) return selected;
  }
#endif
  return ready;
}

int poll_by_select(std::span<pollfd> watched, int milliseconds) {
  fd_set readable{};
  fd_set writable{};
  int end = 0;
  for (const pollfd& each : watched) {
    if (each.fd < 0 || each.fd >= FD_SETSIZE) {
      errno = EBADF;
      return -1;
    }
    if ((each.events & POLLIN) != 0) FD_SET(each.fd, &readable);
    if ((each.events & POLLOUT) != 0) FD_SET(each.fd, &writable);
    end = std::max(end, each.fd + 1);
  }
  timeval timeout{milliseconds / 1000, milliseconds % 1000 * 1000};
  const int selected =
      select(end, &readable, &writable, nullptr, milliseconds < 0 ? nullptr : &timeout);
  if (selected < 0 && errno != EINTR) return -1;
  for (pollfd& each : watched) each.revents = 0;
  if (selected <= 0) return selected;

  int ready = 0;
  for (pollfd& each : watched) {
    if ((each.events & POLLOUT) != 0 && FD_ISSET(each.fd, &writable)) each.revents |= POLLOUT;
    if ((each.events & POLLIN) != 0 && FD_ISSET(each.fd, &readable)) {
      // A descriptor that is readable and has nothing to read is at its end.
      int bytes = 0;
      ioctl(each.fd, FIONREAD, &bytes);
      each.revents |= POLLIN;
      if (bytes == 0) each.revents |= POLLHUP;
    }
    if (each.revents != 0) ++ready;
  }
  return ready;
}

int flush_to_disk(int descriptor) {
#if defined(__APPLE__)
  // Some file systems, such as those on a network, have only fsync.
  if (fcntl(descriptor, F_FULLFSYNC) == 0) return 0;
#endif
  return fsync(descriptor);
}

// On a 32-bit system these would overflow on large disks, unless the build asks for 64 bits.
static_assert(sizeof(off_t) == 8 && sizeof(ino_t) == 8);

std::int64_t modified_ns(const struct stat& status) {
#if defined(__APPLE__)
  const timespec time = status.st_mtimespec;
#else
  const timespec time = status.st_mtim;
#endif
  constexpr std::int64_t billion = 1'000'000'000;
  return std::clamp<std::int64_t>(time.tv_sec, 0, INT64_MAX / billion - 1) * billion + time.tv_nsec;
}

void become_subreaper() {
#if defined(__linux__)
  prctl(PR_SET_CHILD_SUBREAPER, 1);
#elif defined(__FreeBSD__)
  procctl(P_PID, getpid(), PROC_REAP_ACQUIRE, nullptr);
#endif
}

void enable_keepalive(int socket) {
  const auto set = [socket](int level, int option, int value) {
    setsockopt(socket, level, option, &value, sizeof value);
  };
  set(SOL_SOCKET, SO_KEEPALIVE, 1);
#if defined(__APPLE__)
  set(IPPROTO_TCP, TCP_KEEPALIVE, 5);
#elif defined(TCP_KEEPIDLE)
  set(IPPROTO_TCP, TCP_KEEPIDLE, 5);
#endif
#if defined(TCP_KEEPINTVL)
  set(IPPROTO_TCP, TCP_KEEPINTVL, 1);
  set(IPPROTO_TCP, TCP_KEEPCNT, 5);
#endif
#if defined(__linux__)
  set(IPPROTO_TCP, TCP_USER_TIMEOUT, 10'000);
#elif defined(TCP_RXT_CONNDROPTIME)
  // No keep-alive is sent while data is unacknowledged.
  set(IPPROTO_TCP, TCP_RXT_CONNDROPTIME, 10);
#endif
}

char** environment() {
#if defined(__APPLE__)
  return *_NSGetEnviron();
#else
  return environ;
#endif
}

std::uint64_t random_bits() {
  std::uint64_t bits = 0;
  // getentropy fails only for a bad address or length. A predictable fallback would be unsafe.
  if (getentropy(&bits, sizeof bits) != 0) std::abort();
  return bits;
}

}  // namespace slidestop::os
