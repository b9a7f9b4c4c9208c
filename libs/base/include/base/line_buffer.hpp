#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace slidestop {

inline constexpr std::size_t max_line_bytes = std::size_t{1} << 20;

struct InputLine {
  std::string text;
  bool too_long = false;  ///< If set, `text` is empty and the rest of the line is skipped.
};

/// Splits a byte stream into lines. A line ends in LF, CRLF or CR.
class LineBuffer {
 public:
  explicit LineBuffer(std::size_t max_bytes = max_line_bytes) : max_bytes_(max_bytes) {}

  void add(std::string_view bytes);

  /// Marks the end of input, so that an unterminated last line is returned too.
  void end();

  std::optional<InputLine> next();
  bool has_ended() const { return ended_; }

 private:
  std::size_t max_bytes_;
  std::string unread_;
  std::size_t used_ = 0;  ///< How many bytes of `unread_` have been consumed.
  std::string line_;
  bool after_cr_ = false;
  bool skipping_ = false;
  bool ended_ = false;
};

}  // namespace slidestop
