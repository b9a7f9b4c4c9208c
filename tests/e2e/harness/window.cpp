#include "window.hpp"

#include <fmt/format.h>

#include <csignal>

#include "base/unicode.hpp"

namespace slidestop::e2e {

std::string click_at(Point point) {
  return fmt::format("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", point.x + 1, point.y + 1);
}

std::string x10_click_at(Point point) {
  return fmt::format("\x1b[M {0}{1}\x1b[M#{0}{1}", static_cast<char>(point.x + 33),
                     static_cast<char>(point.y + 33));
}

std::string pasted(std::string_view text) { return fmt::format("\x1b[200~{}\x1b[201~", text); }

bool Window::take_output(Clock::time_point deadline) {
  const auto output = read(deadline);
  if (!output) return false;
  const std::string replies = screen_.feed(*output);
  if (sends_replies_ && !replies.empty() && !is_hung_up()) type(replies);
  transcript_ += *output;
  return true;
}

bool Window::fail(std::string_view description) const {
  fmt::print(stderr, "Waited in vain for {}. The screen{}:\n{}{}\n", description,
             has_ended() ? " after the end" : "", screen_.text(), errors());
  return false;
}

bool Window::wait_until(const std::function<bool()>& condition, std::string_view description) {
  const auto deadline = Clock::now() + wait_timeout;
  while (!condition()) {
    if (Clock::now() > deadline || !take_output(deadline)) return fail(description);
  }
  return true;
}

bool Window::poll_until(const std::function<bool()>& condition, std::string_view description) {
  const auto deadline = Clock::now() + wait_timeout;
  while (!condition()) {
    if (Clock::now() > deadline || has_ended()) return fail(description);
    read_for(std::chrono::milliseconds{1});
  }
  return true;
}

bool Window::shows(std::string_view text) {
  return wait_until([&] { return screen_.find(text).has_value(); }, fmt::format("\"{}\"", text));
}

bool Window::hides(std::string_view text) {
  return wait_until([&] { return !screen_.find(text); }, fmt::format("\"{}\" to go", text));
}

bool Window::sends(std::string_view bytes, std::size_t after) {
  return wait_until([&] { return transcript_.find(bytes, after) != std::string::npos; },
                    fmt::format("\"{}\" to be sent", printable(bytes)));
}

bool Window::type_and_wait(std::string_view bytes) {
  type(bytes);
  return poll_until([&] { return has_read_its_input() || has_ended(); }, "the input to be read");
}

void Window::set_size(Size size) {
  screen_.resize(size);
  resize(size);
}

int Window::finish() {
  for (const auto deadline = Clock::now() + wait_timeout; take_output(deadline);) continue;
  if (!has_ended()) {
    fail("the end");
    signal(SIGKILL);
  }
  return wait();
}

bool Window::quit() {
  type("qy");
  return (finish() == 0 && errors().empty()) || fail("a clean exit");
}

}  // namespace slidestop::e2e
