// Terminal's input side: keys, and the replies to our queries.

#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>

#include "curses/terminal.hpp"
#include "curses_screen.hpp"
#include "os/clock.hpp"
#include "os/portable.hpp"
#include "terminfo.hpp"

namespace slidestop::curses {
namespace {

/// Draws a glyph of ambiguous width, queries the cursor position, and erases the glyph.
constexpr std::string_view width_query = "\x1b[H●\x1b[6n\x1b[H\x1b[K";
constexpr std::string_view background_query = "\x1b]11;?\x1b\\";
constexpr std::string_view device_attributes_query = "\x1b[c";

/// A reply that has not arrived in this time is assumed never to come.
constexpr controller::Milliseconds reply_timeout = 5000;

/// The longest wait for a reply when leaving the terminal.
constexpr controller::Milliseconds exit_reply_timeout = 800;

}  // namespace

/// Does not wait for the replies, which arrive later among the keys.
void Terminal::send_queries() {
  // The Linux console and older terminals print the background query instead of replying.
  const bool can_query_background = display_.colors > 0 && !capability("rmcup").empty();
  if (!is_ansi() || (!display_.unicode && !can_query_background)) return;
  std::string queries;
  if (display_.unicode) queries += width_query;
  if (can_query_background) queries += background_query;
  screen_->send_if_ansi(queries.append(device_attributes_query));
  awaits_width_ = display_.unicode;
  queried_at_ = os::steady_milliseconds();
}

/// Returns whether the display has changed.
bool Terminal::apply_reply(const TerminalEvent& reply) {
  const auto change = [](bool& fact, bool value) { return std::exchange(fact, value) != value; };
  switch (reply.kind) {
    case TerminalEvent::Kind::dark_background: return change(display_.light_background, false);
    case TerminalEvent::Kind::light_background: return change(display_.light_background, true);
    case TerminalEvent::Kind::cursor:
      // F3 with Shift or Alt sends the same bytes as this reply, so only the first match counts.
      return std::exchange(awaits_width_, false) && change(display_.wide_ambiguous, reply.x == 2);
    default: queried_at_.reset(); return false;
  }
}

/// Reads the outstanding replies, which would otherwise appear at the shell's prompt.
void Terminal::drain_replies() {
  // A mouse report may also be in transit. A new query's reply can only arrive after it.
  if (std::exchange(has_been_clicked_, false) && !queried_at_) {
    screen_->send_if_ansi(device_attributes_query);
    queried_at_ = os::steady_milliseconds();
  }
  if (!queried_at_) return;
  const auto deadline =
      std::min(*queried_at_ + reply_timeout, os::steady_milliseconds() + exit_reply_timeout);
  while (queried_at_ && !is_hung_up_ && is_in_foreground()) {
    const auto left = deadline - os::steady_milliseconds();
    if (left <= 0) return;
    for (const TerminalEvent& event : decoder_.decode(receive(left))) {
      if (event.is_reply()) apply_reply(event);
    }
  }
}

std::string Terminal::receive(controller::Milliseconds max_wait) {
  pollfd input{STDIN_FILENO, POLLIN, 0};
  if (os::poll_device(input, static_cast<int>(max_wait)) <= 0) return "";
  errno = 0;
  std::string bytes = screen_->read_bytes();
  // After a hangup, poll always reports input but reads return nothing. SIGHUP may never come.
  if (bytes.empty() && (input.revents != POLLIN || errno == EIO)) is_hung_up_ = true;
  return bytes;
}

std::vector<TerminalEvent> Terminal::read() {
  const auto now = os::steady_milliseconds();
  const std::string bytes = receive(0);
  // Time out only if there is no input: if we polled late, the rest may have arrived in time.
  if (bytes.empty() && (!flush_at_ || now < *flush_at_)) return {};
  const std::vector<TerminalEvent> decoded =
      bytes.empty() ? decoder_.flush() : decoder_.decode(bytes);
  const auto timeout = decoder_.timeout();
  flush_at_ = timeout ? std::optional(now + *timeout) : std::nullopt;

  std::vector<TerminalEvent> events;
  for (const TerminalEvent& event : decoded) {
    has_been_clicked_ = has_been_clicked_ || event.is_mouse();
    if (event.kind == TerminalEvent::Kind::interrupt ||
        event.kind == TerminalEvent::Kind::suspend) {
      kill(0, event.kind == TerminalEvent::Kind::interrupt ? SIGINT : SIGTSTP);
    } else if (!event.is_reply()) {
      events.push_back(event);
    } else if (apply_reply(event)) {
      events.push_back({TerminalEvent::Kind::repaint});
    }
  }
  return events;
}

}  // namespace slidestop::curses
