#pragma once

#include <chrono>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

#include "io/line_reader.hpp"

namespace slidestop::console {

/// Questions on standard output, and answers on standard input.
class Dialogue {
 public:
  Dialogue(std::stop_token stop, bool pauses);

  /// Says nothing if the text is empty.
  void say(std::string_view text);

  /// The answer without the blanks around it, or nothing if the dialogue is over.
  std::optional<std::string> ask(std::string_view question);

  /// Only Y or yes is a yes.
  bool confirm(std::string_view question);

  /// Gives someone who watches a terminal time to read, unless it was made without pauses.
  void pause(std::chrono::milliseconds length) const;

  void end() { ended_ = true; }

  /// After `end`, a signal, the end of input or output that nobody reads.
  bool is_over() const { return ended_ || stop_.stop_requested(); }
  const std::stop_token& stop() const { return stop_; }

 private:
  LineReader input_{STDIN_FILENO};
  std::stop_token stop_;
  bool echoes_;  ///< The terminal shows what is typed, and so ends the question's line.
  bool pauses_;
  bool ended_ = false;
};

}  // namespace slidestop::console
