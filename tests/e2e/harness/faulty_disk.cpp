// Loaded with LD_PRELOAD. Marker files in the home folder make fsync stall, lag or fail; see
// `Home`.

#include <dlfcn.h>
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>

extern "C" int fsync(int fd) {
  if (const int gate = open("disk-stalled", O_RDONLY | O_CLOEXEC); gate >= 0) {
    flock(gate, LOCK_SH);
    close(gate);
  }
  if (access("disk-slow", F_OK) == 0) usleep(250'000);
  if (access("disk-full", F_OK) == 0) {
    errno = ENOSPC;
    return -1;
  }
  return reinterpret_cast<int (*)(int)>(dlsym(RTLD_NEXT, "fsync"))(fd);
}
