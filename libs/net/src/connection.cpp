#include "net/connection.hpp"

#include <sys/socket.h>

#include <array>

namespace slidestop::net {
namespace {

/// Enough for the longest game, or the lists of the largest club.
constexpr std::size_t max_unsent = std::size_t{256} << 10;

/// Some systems report ENOTCONN while a socket is still connecting.
bool is_transient_error() { return errno == EAGAIN || errno == EINTR || errno == ENOTCONN; }

}  // namespace

void Connection::send(std::string_view lines) {
  unsent_ += lines;
  flush();
  has_ended_ = has_ended_ || unsent_.size() > max_unsent;
}

void Connection::flush() {
  if (unsent_.empty() || !socket_) return;
  const auto count = ::send(socket_.number(), unsent_.data(), unsent_.size(), MSG_NOSIGNAL);
  // Let the next read detect a failure, since the peer may have sent a reason before closing.
  if (count >= 0 || !is_transient_error()) unsent_ = count < 0 ? "" : unsent_.substr(count);
}

void Connection::watch(os::PollSet& polls) const {
  has_ended() ? polls.wake_by(0) : polls.add(socket_.number(), !unsent_.empty());
}

bool Connection::pump(const os::PollSet& polls) {
  if (has_ended() || !polls.is_ready(socket_.number())) return false;
  pump();
  return true;
}

void Connection::pump() {
  flush();
  std::array<char, 4096> block{};
  const auto count = recv(socket_.number(), block.data(), block.size(), 0);
  // Never accept an unterminated line at EOF, or slot 10 could be played as slot 1.
  if (count > 0) unread_.add({block.data(), static_cast<std::size_t>(count)});
  has_ended_ = count == 0 || (count < 0 && !is_transient_error());
}

std::optional<std::string> Connection::next_line() {
  std::optional<InputLine> line = unread_.next();
  if (!line) return std::nullopt;
  has_ended_ = has_ended_ || line->too_long;
  return std::move(line->text);
}

}  // namespace slidestop::net
