#include <doctest/doctest.h>
#include <poll.h>

#include "base/line_buffer.hpp"
#include "os/signals.hpp"
#include "os/worker.hpp"

namespace slidestop::os {

TEST_CASE("lines are whole however they are split or ended, and a long one costs only itself") {
  LineBuffer buffer(5);
  std::vector<std::string> lines;
  for (const char* const piece : {"a\r", "\nb", "c\rtoo long", " by far\n\nd"}) {
    buffer.add(piece);
    while (const auto line = buffer.next()) lines.push_back(line->too_long ? "!" : line->text);
  }
  CHECK(lines == std::vector<std::string>{"a", "bc", "!", ""});
  buffer.end();
  CHECK(buffer.next().value().text == "d");
}

TEST_CASE("a worker does its tasks in order, and a posted task wakes the loop") {
  Mailbox mailbox(*WakePipe::open());
  std::string done;
  {
    Worker worker;
    for (const char letter : {'a', 'b', 'c'}) {
      worker.add([&, letter] { mailbox.post([&, letter] { done += letter; }); });
    }
  }
  pollfd ready{mailbox.descriptor(), POLLIN, 0};
  CHECK(poll(&ready, 1, 0) == 1);
  CHECK(mailbox.deliver());
  CHECK(done == "abc");
  CHECK(poll(&ready, 1, 0) == 0);
}

TEST_CASE("signals are handled between events, and one that was being ignored stays ignored") {
  const auto earlier = std::signal(SIGHUP, SIG_IGN);
  {
    const Signals signals(*WakePipe::open(), {SIGWINCH});
    raise(SIGHUP);
    raise(SIGWINCH);
    const Signals::Received received = signals.take();
    CHECK(received.resized);
    CHECK_FALSE(received.termination);
    raise(SIGTERM);
    CHECK(signals.take().termination == SIGTERM);
  }
  std::signal(SIGHUP, earlier);
}

}  // namespace slidestop::os
