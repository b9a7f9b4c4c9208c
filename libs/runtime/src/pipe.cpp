#include "pipe.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace slidestop::runtime {

Pipe::Pipe() {
  if (pipe(ends_.data()) != 0) throw std::system_error(errno, std::generic_category(), "pipe");
  for (const int end : ends_) {
    fcntl(end, F_SETFL, O_NONBLOCK);
    fcntl(end, F_SETFD, FD_CLOEXEC);
  }
}

Pipe::~Pipe() {
  for (const int end : ends_) close(end);
}

void Pipe::send(char byte) const {
  const int interrupted_errno = errno;
  // If the pipe is full, the loop is going to wake anyway.
  [[maybe_unused]] const auto written = write(ends_[1], &byte, 1);
  errno = interrupted_errno;
}

std::string Pipe::drain() const {
  std::string bytes;
  std::array<char, 64> buffer{};
  for (ssize_t count = 0; (count = read(ends_[0], buffer.data(), buffer.size())) > 0;) {
    bytes.append(buffer.data(), count);
  }
  return bytes;
}

}  // namespace slidestop::runtime
