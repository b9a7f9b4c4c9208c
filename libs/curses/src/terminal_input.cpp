// The part of Terminal that reads: keys, and the answers to our questions.

#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>

#include "curses/terminal.hpp"
#include "curses_screen.hpp"
#include "description.hpp"
#include "os/clock.hpp"

namespace slidestop::curses {
namespace {

/// Draws a glyph that some terminals make wide, asks where the cursor is now, and rubs it out.
constexpr std::string_view width_question = "\x1b[H●\x1b[6n\x1b[H\x1b[K";
constexpr std::string_view background_question = "\x1b]11;?\x1b\\";
constexpr std::string_view identity_question = "\x1b[c";

/// An answer that has not come in this time never will.
constexpr controller::Milliseconds latest_answer = 5000;

/// The way out waits no longer than this for one.
constexpr controller::Milliseconds longest_parting = 800;

}  // namespace

/// Nothing waits for the answers. They come among the keys, whenever they come.
void Terminal::ask_questions() {
  // The Linux console and terminals older than it print this question instead of answering it.
  const bool may_tell_background = display_.colors > 0 && !capability("rmcup").empty();
  if (!is_ansi() || (!display_.unicode && !may_tell_background)) return;
  std::string questions;
  if (display_.unicode) questions += width_question;
  if (may_tell_background) questions += background_question;
  screen_->send_if_ansi(questions.append(identity_question));
  awaits_width_ = display_.unicode;
  asked_at_ = os::steady_milliseconds();
}

/// Returns whether the display has changed.
bool Terminal::learn_from(const Event& answer) {
  const auto change = [](bool& fact, bool value) { return std::exchange(fact, value) != value; };
  switch (answer.kind) {
    case Event::Kind::dark_background: return change(display_.light_background, false);
    case Event::Kind::light_background: return change(display_.light_background, true);
    case Event::Kind::cursor:
      // F3 with Shift or Alt looks just like this answer, so only the first one counts.
      return std::exchange(awaits_width_, false) && change(display_.wide_ambiguous, answer.x == 2);
    default: asked_at_.reset(); return false;
  }
}

/// An answer that came after we had left would be typed at the shell's prompt.
void Terminal::await_answers() {
  // So would the end of a click that is crossing a slow link. It comes before any new answer.
  if (std::exchange(has_been_clicked_, false) && !asked_at_) {
    screen_->send_if_ansi(identity_question);
    asked_at_ = os::steady_milliseconds();
  }
  if (!asked_at_) return;
  const auto deadline =
      std::min(*asked_at_ + latest_answer, os::steady_milliseconds() + longest_parting);
  while (asked_at_ && !has_gone_ && is_in_foreground()) {
    const auto left = deadline - os::steady_milliseconds();
    if (left <= 0) return;
    for (const Event& event : decoder_.decode(receive(left))) {
      if (event.is_answer()) learn_from(event);
    }
  }
}

std::string Terminal::receive(controller::Milliseconds longest_wait) {
  pollfd input{STDIN_FILENO, POLLIN, 0};
  if (poll(&input, 1, static_cast<int>(longest_wait)) <= 0) return "";
  errno = 0;
  std::string bytes = screen_->read_bytes();
  // After a hangup, poll reports input for ever and none can be read. No signal need come.
  if (bytes.empty() && (input.revents != POLLIN || errno == EIO)) has_gone_ = true;
  return bytes;
}

std::vector<Event> Terminal::read() {
  const auto now = os::steady_milliseconds();
  const std::string bytes = receive(0);
  // Only silence ends a wait. If we were slow to look, the rest may well have come in time.
  if (bytes.empty() && (!give_up_at_ || now < *give_up_at_)) return {};
  const std::vector<Event> decoded = bytes.empty() ? decoder_.give_up() : decoder_.decode(bytes);
  const auto patience = decoder_.patience();
  give_up_at_ = patience ? std::optional(now + *patience) : std::nullopt;

  std::vector<Event> events;
  for (const Event& event : decoded) {
    has_been_clicked_ = has_been_clicked_ || event.kind == Event::Kind::click;
    if (!event.is_answer()) {
      events.push_back(event);
    } else if (learn_from(event)) {
      events.push_back({Event::Kind::repaint});
    }
  }
  return events;
}

}  // namespace slidestop::curses
