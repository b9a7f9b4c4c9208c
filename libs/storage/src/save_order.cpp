#include "save_order.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include <algorithm>
#include <ctime>

#include "base/text.hpp"
#include "os/files.hpp"

namespace slidestop::storage {
namespace {

/// Every number has this many digits, so one write replaces the last.
constexpr std::size_t order_digits = 18;

/// If the file cannot be used, the answer is `at_least`.
std::int64_t advance_order(const Path& folder, std::int64_t at_least, int step) {
  const os::Descriptor file(open((folder / ".order").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
  std::string text(order_digits, ' ');
  const bool has_number = os::read_at(file, 0, std::as_writable_bytes(std::span(text)));
  const std::int64_t highest = has_number ? parse_number<std::int64_t>(text).value_or(0) : 0;
  const std::int64_t order = std::max(at_least, highest + step);
  text = fmt::format("{:0{}}\n", order, order_digits);
  if (order != highest) os::write_at(file, 0, std::as_bytes(std::span(text)));
  return order;
}

}  // namespace

std::int64_t next_order(const Path& folder, std::int64_t at_least) {
  return advance_order(folder, at_least, 1);
}

void raise_order(const Path& folder, std::int64_t order) { advance_order(folder, order, 0); }

}  // namespace slidestop::storage
