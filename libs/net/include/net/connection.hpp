#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/line_buffer.hpp"
#include "net/protocol.hpp"
#include "os/descriptor.hpp"
#include "os/poll_set.hpp"

namespace slidestop::net {

/// A non-blocking, line-based socket. A peer that does not read, or that sends an overlong line, is
/// disconnected.
class Connection {
 public:
  explicit Connection(os::Descriptor socket) : socket_(std::move(socket)) {}

  void send(std::string_view lines);

  /// Keeps the lines for the next `send`, so that one write carries several messages.
  void queue(std::string_view lines) { unsent_ += lines; }
  void watch(os::PollSet& polls) const;

  /// Does one write and one read if the socket is ready. Returns whether it was ready.
  bool pump(const os::PollSet& polls);
  void pump();
  std::optional<std::string> next_line();

  int descriptor() const { return socket_.number(); }
  bool has_unsent() const { return !unsent_.empty(); }

  /// Lines received before the connection ended can still be read.
  bool has_ended() const { return !socket_ || has_ended_; }

 private:
  void flush();

  os::Descriptor socket_;
  LineBuffer unread_{max_line_length};
  std::string unsent_;
  bool has_ended_ = false;
};

}  // namespace slidestop::net
