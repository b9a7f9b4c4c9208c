#include "os/line_buffer.hpp"

#include <unistd.h>

#include <array>
#include <cerrno>
#include <utility>

namespace slidestop::os {

void LineBuffer::add(std::string_view bytes) {
  unread_.erase(0, std::exchange(used_, 0)).append(bytes);
}

void LineBuffer::end() { ended_ = true; }

void LineBuffer::read_from(int descriptor) {
  std::array<char, 4096> block{};
  const auto count = read(descriptor, block.data(), block.size());
  if (count > 0) return add({block.data(), static_cast<std::size_t>(count)});
  if (count == 0 || (errno != EINTR && errno != EAGAIN)) end();
}

std::optional<Line> LineBuffer::next() {
  while (used_ < unread_.size()) {
    const char letter = unread_[used_++];
    if (std::exchange(after_return_, letter == '\r') && letter == '\n') continue;
    if (letter == '\n' || letter == '\r') {
      if (std::exchange(skipping_, false)) continue;
      return Line{std::exchange(line_, "")};
    }
    if (skipping_) continue;
    line_ += letter;
    if (line_.size() > longest_) {
      line_.clear();
      skipping_ = true;
      return Line{"", true};
    }
  }
  if (ended_ && !line_.empty()) return Line{std::exchange(line_, "")};
  return std::nullopt;
}

}  // namespace slidestop::os
