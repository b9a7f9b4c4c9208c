#include "base/line_buffer.hpp"

#include <algorithm>
#include <utility>

namespace slidestop {

void LineBuffer::add(std::string_view bytes) {
  unread_.erase(0, std::exchange(used_, 0)).append(bytes);
}

void LineBuffer::end() { ended_ = true; }

std::optional<InputLine> LineBuffer::next() {
  while (used_ < unread_.size()) {
    if (std::exchange(after_cr_, false) && unread_[used_] == '\n') ++used_;
    const std::string_view rest = std::string_view(unread_).substr(used_);
    const std::size_t length =
        std::ranges::find_if(rest, [](char letter) { return letter == '\n' || letter == '\r'; }) -
        rest.begin();
    used_ += length;
    if (!skipping_) line_.append(rest, 0, length);
    if (line_.size() > max_bytes_) {
      line_.clear();
      skipping_ = true;
      return InputLine{"", true};
    }
    if (used_ == unread_.size()) break;
    after_cr_ = unread_[used_++] == '\r';
    if (!std::exchange(skipping_, false)) return InputLine{std::exchange(line_, "")};
  }
  if (ended_ && !line_.empty()) return InputLine{std::exchange(line_, "")};
  return std::nullopt;
}

}  // namespace slidestop
