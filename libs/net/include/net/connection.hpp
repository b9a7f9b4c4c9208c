#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/line_buffer.hpp"
#include "net/protocol.hpp"
#include "os/descriptor.hpp"
#include "os/poll_set.hpp"

namespace slidestop::net {

/// Lines to and from one socket. It never waits: a peer that does not read, or that sends a line
/// without end, is cut off.
class Connection {
 public:
  explicit Connection(os::Descriptor socket) : socket_(std::move(socket)) {}

  void send(std::string_view lines);
  void watch(os::PollSet& polls) const;

  /// Writes and reads a little, if the socket is ready. Says whether it was.
  bool pump(const os::PollSet& polls);
  std::optional<std::string> next_line();

  /// Lines that came before the end can still be read.
  bool has_ended() const { return !socket_ || has_ended_; }

 private:
  void flush();

  os::Descriptor socket_;
  LineBuffer unread_{max_line_length};
  std::string unsent_;
  bool has_ended_ = false;
};

}  // namespace slidestop::net
