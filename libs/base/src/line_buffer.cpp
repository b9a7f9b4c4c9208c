#include "base/line_buffer.hpp"

#include <utility>

namespace slidestop {

void LineBuffer::add(std::string_view bytes) {
  unread_.erase(0, std::exchange(used_, 0)).append(bytes);
}

void LineBuffer::end() { ended_ = true; }

std::optional<InputLine> LineBuffer::next() {
  while (used_ < unread_.size()) {
    const char letter = unread_[used_++];
    if (std::exchange(after_cr_, letter == '\r') && letter == '\n') continue;
    if (letter == '\n' || letter == '\r') {
      if (std::exchange(skipping_, false)) continue;
      return InputLine{std::exchange(line_, "")};
    }
    if (skipping_) continue;
    line_ += letter;
    if (line_.size() > max_bytes_) {
      line_.clear();
      skipping_ = true;
      return InputLine{"", true};
    }
  }
  if (ended_ && !line_.empty()) return InputLine{std::exchange(line_, "")};
  return std::nullopt;
}

}  // namespace slidestop
