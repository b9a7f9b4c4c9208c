#include "os/portable.hpp"

#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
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
