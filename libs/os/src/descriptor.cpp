#include "os/descriptor.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <system_error>

#include "base/text.hpp"
#include "os/portable.hpp"

namespace slidestop::os {

Descriptor::~Descriptor() {
  if (number_ >= 0) close(number_);
}

void Descriptor::set_nonblocking() const {
  fcntl(number_, F_SETFL, fcntl(number_, F_GETFL) | O_NONBLOCK);
}

Result<Pipe> Pipe::open() {
  std::array ends{-1, -1};
  if (!open_cloexec_pipe(ends)) {
    return failure(ErrorKind::unavailable,
                   phrase("cannot open a pipe: {cause}", {{"cause", describe_errno()}}));
  }
  return Pipe{Descriptor(ends[0]), Descriptor(ends[1])};
}

Result<WakePipe> WakePipe::open() {
  auto pipe = Pipe::open();
  if (!pipe) return pipe.error();
  pipe->read_end.set_nonblocking();
  pipe->write_end.set_nonblocking();
  return WakePipe(*std::move(pipe));
}

void WakePipe::wake(char byte) const {
  const int saved_errno = errno;
  // If the pipe is full, the loop is going to wake anyway.
  [[maybe_unused]] const auto written = write(pipe_.write_end.number(), &byte, 1);
  errno = saved_errno;
}

std::string WakePipe::drain() const {
  std::string bytes;
  std::array<char, 64> block{};
  for (ssize_t count = 0; (count = read(descriptor(), block.data(), block.size())) > 0;) {
    bytes.append(block.data(), count);
  }
  return bytes;
}

void fill_standard_streams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDONLY);
  }
}

void read_into(LineBuffer& lines, int descriptor) {
  std::array<char, 4096> block{};
  const auto count = read(descriptor, block.data(), block.size());
  if (count > 0) return lines.add({block.data(), static_cast<std::size_t>(count)});
  if (count == 0 || (errno != EINTR && errno != EAGAIN)) lines.end();
}

bool write_all(int descriptor, std::string_view text) {
  while (!text.empty()) {
    const auto written = write(descriptor, text.data(), text.size());
    if (written > 0) {
      text.remove_prefix(written);
    } else if (errno == EAGAIN) {
      // Another process may have set O_NONBLOCK on a terminal or a pipe that we share.
      pollfd output{descriptor, POLLOUT, 0};
      poll_device(output, -1);
    } else if (errno != EINTR) {
      return false;
    }
  }
  return true;
}

Phrase describe_errno(int code) {
  switch (code) {
    case ENOSPC: return phrase("no space left on device");
    case ENOENT: return phrase("no such file or directory");
    case EACCES: return phrase("permission denied");
    case EROFS: return phrase("read-only file system");
    default: return verbatim(lower_case(std::generic_category().message(code)));
  }
}

}  // namespace slidestop::os
