#include "input_games.hpp"

#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <utility>

#include "cli/exit.hpp"
#include "os/descriptor.hpp"
#include "os/portable.hpp"

namespace slidestop::cli {
namespace {

Error line_too_long() {
  return {ErrorKind::out_of_range, "the line is too long: the most is 1 MB"};
}

}  // namespace

bool InputGames::wait_for_line() {
  while (true) {
    while (auto line = input_.next()) lines_.push_back(*std::move(line));
    if (!lines_.empty() || input_.has_ended()) return !lines_.empty();
    before_waiting_();
    pollfd ready{STDIN_FILENO, POLLIN, 0};
    os::poll_device(ready, -1);
    os::read_into(input_, STDIN_FILENO);
  }
}

InputLine InputGames::take_line() {
  InputLine line = std::move(lines_.front());
  lines_.pop_front();
  return line;
}

/// Looks only at the lines that have arrived.
bool InputGames::is_title_of_record() const {
  for (const InputLine& line : lines_) {
    const TextKind kind = kind_of_text(game_, line.text);
    if (kind == TextKind::heading) return true;
    if (kind == TextKind::position && parse_game_text(game_, line.text)) break;
  }
  return false;
}

Result<std::string> InputGames::take_record() {
  std::string text;
  bool has_heading = false;
  bool has_ended = false;
  bool is_too_long = false;
  while (wait_for_line()) {
    const TextKind kind = kind_of_text(game_, lines_.front().text);
    if (kind == TextKind::heading && std::exchange(has_heading, true)) break;
    if (has_ended && (kind == TextKind::heading ||
                      (kind == TextKind::position && parse_game_text(game_, lines_.front().text))))
      break;
    const InputLine line = take_line();
    has_ended = has_ended || (kind != TextKind::other && ends_record(line.text));
    is_too_long = is_too_long || line.too_long;
    // Keep just enough for the reader to refuse.
    if (text.size() <= max_document_bytes) text.append(line.text) += '\n';
  }
  if (is_too_long) return line_too_long();
  return text;
}

std::optional<Result<std::string>> InputGames::next() {
  while (wait_for_line()) {
    const TextKind kind = kind_of_text(game_, lines_.front().text);
    if (kind == TextKind::blank) {
      if (take_line().too_long) return line_too_long();
      continue;
    }
    const bool is_first = std::exchange(is_first_, false);
    if (kind == TextKind::heading || kind == TextKind::key || (is_first && is_title_of_record()))
      return take_record();
    if (kind == TextKind::actions && !is_first && !std::exchange(has_warned_, true)) {
      print_stderr(
          "warning: each line is a game of its own, from the start; to read all as one game, add "
          "--record -\n");
    }
    return take_line().text;
  }
  return std::nullopt;
}

}  // namespace slidestop::cli
