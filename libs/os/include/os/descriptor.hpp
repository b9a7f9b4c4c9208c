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

  /// From now on a read or a write that would have to wait fails instead.
  void set_nonblocking() const;

 private:
  int number_;
};

/// Programs that we start do not inherit either end.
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

  /// The bytes of all the rings since the last call.
  std::string drain() const;

 private:
  explicit WakePipe(Pipe pipe) : pipe_(std::move(pipe)) {}

  Pipe pipe_;
};

/// Opens any standard stream that is closed on /dev/null, so that no file of ours takes its number.
void fill_standard_streams();

/// Reads once from a descriptor that poll has found ready. At its end or on an error, ends the
/// lines.
void read_into(LineBuffer& lines, int descriptor);

/// Writes all of the text. On failure, errno has the cause.
bool write_all(int descriptor, std::string_view text);

/// What went wrong, for the end of a message: "no space left on device".
Phrase describe_errno(int code = errno);

}  // namespace slidestop::os
