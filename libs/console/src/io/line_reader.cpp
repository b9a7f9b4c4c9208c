#include "io/line_reader.hpp"

#include <poll.h>

#include <cerrno>
#include <utility>

namespace slidestop::console {

LineReader::LineReader(int descriptor)
    : descriptor_(descriptor), ended_(fcntl(descriptor, F_GETFD) < 0) {}

InputLine LineReader::next(const std::stop_token& stop, std::optional<Clock::time_point> deadline) {
  while (!stop.stop_requested()) {
    if (auto line = take_buffered()) return *std::move(line);
    if (ended_ && line_.empty()) return {InputLine::Kind::ended};
    if (ended_) return {InputLine::Kind::text, std::exchange(line_, "")};
    if (const auto reason = fill(stop, deadline)) return {*reason};
  }
  return {InputLine::Kind::stopped};
}

std::optional<InputLine> LineReader::take_buffered() {
  while (used_ < block_.size()) {
    const char letter = block_[used_++];
    if (std::exchange(after_return_, letter == '\r') && letter == '\n') continue;
    if (letter == '\n' || letter == '\r') {
      if (std::exchange(skipping_, false)) continue;
      return InputLine{InputLine::Kind::text, std::exchange(line_, "")};
    }
    if (skipping_) continue;
    line_ += letter;
    if (line_.size() > max_line_bytes) {
      line_.clear();
      skipping_ = true;
      return InputLine{InputLine::Kind::too_long};
    }
  }
  return std::nullopt;
}

std::optional<InputLine::Kind> LineReader::fill(const std::stop_token& stop,
                                                std::optional<Clock::time_point> deadline) {
  int milliseconds = -1;
  if (deadline) {
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(*deadline - Clock::now());
    if (left.count() <= 0) return InputLine::Kind::timed_out;
    milliseconds = static_cast<int>(left.count());
  }
  const std::stop_callback on_stop(stop, [this] { wake_.write_end = storage::Descriptor(); });
  std::array<pollfd, 2> watched{{{descriptor_, POLLIN, 0}, {wake_.read_end.number(), POLLIN, 0}}};
  if (poll(watched.data(), stop.stop_possible() ? 2 : 1, milliseconds) <= 0) return std::nullopt;
  if (watched[0].revents == 0) return InputLine::Kind::stopped;

  block_.resize(4096);
  const auto count = read(descriptor_, block_.data(), block_.size());
  ended_ = count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
  block_.resize(count > 0 ? count : 0);
  used_ = 0;
  return std::nullopt;
}

}  // namespace slidestop::console
