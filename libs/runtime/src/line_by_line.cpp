#include "line_by_line.hpp"

#include <poll.h>
#include <unistd.h>

namespace slidestop::runtime {

LineByLine::LineByLine(menus::App& app, World& world, const Games& games,
                       const plain::Options& options)
    : app_(app), world_(world), conversation_(app, games.prompts, options) {}

/// It takes one line at a time, so that the loop meets signals however much has been piped in.
std::optional<int> LineByLine::advance() {
  catch_up();
  if (!os::write_all(STDOUT_FILENO, conversation_.speak())) return say_goodbye();
  if (conversation_.is_done()) return conversation_.status();

  const bool wants_line = conversation_.wants_line();
  const auto line = wants_line ? next_line() : std::nullopt;
  if (wants_line && !line && input_.has_ended()) return say_goodbye();
  if (line) conversation_.hear(*line);
  wait_ = {.for_input = wants_line};
  if (line) wait_.until = 0;
  return std::nullopt;
}

/// What is printed cannot be taken back, so first we learn whether the last move was saved.
void LineByLine::catch_up() {
  world_.wait_for_disk(500);
  world_.deliver(app_);
}

std::optional<os::Line> LineByLine::next_line() {
  if (auto line = input_.next()) return line;
  pollfd input{STDIN_FILENO, POLLIN, 0};
  if (!input_.has_ended() && poll(&input, 1, 0) > 0) input_.read_from(STDIN_FILENO);
  return input_.next();
}

int LineByLine::say_goodbye() {
  catch_up();
  os::write_all(STDOUT_FILENO, conversation_.farewell());
  return conversation_.status();
}

}  // namespace slidestop::runtime
