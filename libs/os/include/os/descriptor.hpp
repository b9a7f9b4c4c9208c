#pragma once

#include <cerrno>
#include <string>
#include <string_view>
#include <utility>

#include "base/line_buffer.hpp"
#include "base/result.hpp"

namespace slidestop::os {

/// Owns a file descriptor, and closes it.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  explicit operator bool() const { return number_ >= 0; }
  int number() const { return number_; }

  /// Sets O_NONBLOCK.
  void set_nonblocking() const;

 private:
  int number_;
};

/// Both ends are close-on-exec.
struct Pipe {
  Descriptor read_end;
  Descriptor write_end;

  static Result<Pipe> open();
};

/// Wakes a loop that polls `descriptor`, from another thread or from a signal handler.
class WakePipe {
 public:
  static Result<WakePipe> open();

  int descriptor() const { return pipe_.read_end.number(); }
  void wake(char byte = 0) const;

  /// Returns the bytes that `wake` has written since the last call.
  std::string drain() const;

 private:
  explicit WakePipe(Pipe pipe) : pipe_(std::move(pipe)) {}

  Pipe pipe_;
};

/// Opens /dev/null on any closed standard stream, so that no file of ours gets descriptor 0 to 2.
void fill_standard_streams();

/// Reads once from a descriptor that poll has found ready. On EOF or an error, calls `lines.end()`.
void read_into(LineBuffer& lines, int descriptor);

/// Writes all of the text. On failure, errno has the cause.
bool write_all(int descriptor, std::string_view text);

/// An errno value as the end of a message: "no space left on device".
Phrase describe_errno(int code = errno);

}  // namespace slidestop::os
