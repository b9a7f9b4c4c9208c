#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <stop_token>
#include <string>

#include "io/pipe.hpp"

namespace slidestop::console {

inline constexpr std::size_t max_line_bytes = std::size_t{1} << 20;

struct InputLine {
  enum class Kind : std::uint8_t { text, too_long, ended, timed_out, stopped };
  Kind kind = Kind::text;
  std::string text{};
};

/// Lines from a descriptor that stays someone else's. They end in LF, CRLF, CR or the input's end.
class LineReader {
 public:
  using Clock = std::chrono::steady_clock;

  explicit LineReader(int descriptor);

  /// A line that is too long is reported at once, and the next call skips the rest of it.
  InputLine next(const std::stop_token& stop = {},
                 std::optional<Clock::time_point> deadline = std::nullopt);

 private:
  std::optional<InputLine> take_buffered();

  /// Waits for more input, and says why if none came.
  std::optional<InputLine::Kind> fill(const std::stop_token& stop,
                                      std::optional<Clock::time_point> deadline);

  int descriptor_;
  bool ended_;  ///< Set before the pipe is made, which could take a closed descriptor's number.
  Pipe wake_;   ///< Closed to end the wait when a stop is requested.
  std::string block_;
  std::size_t used_ = 0;  ///< Of the block.
  std::string line_;
  bool after_return_ = false;
  bool skipping_ = false;
};

}  // namespace slidestop::console
