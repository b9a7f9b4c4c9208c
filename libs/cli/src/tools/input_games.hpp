#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>

#include "base/line_buffer.hpp"
#include "rules/record_text.hpp"

namespace slidestop::cli {

/// Splits standard input into games. A line of the notation is a game, and is returned before the
/// next is read, since a program may be waiting for its answer. A record runs on to the next game.
class InputGames {
 public:
  InputGames(Game game, std::function<void()> before_waiting)
      : game_(game), before_waiting_(std::move(before_waiting)) {}

  /// Blocks. Nullopt at the end of input.
  std::optional<Result<std::string>> next();

 private:
  /// Blocks until `lines_` has a line. False at the end of input.
  bool wait_for_line();
  InputLine take_line();
  bool is_title_of_record() const;
  Result<std::string> take_record();

  Game game_;
  std::function<void()> before_waiting_;
  LineBuffer input_;
  std::deque<InputLine> lines_;
  bool is_first_ = true;
  bool has_warned_ = false;
};

}  // namespace slidestop::cli
