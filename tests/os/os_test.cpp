#include <doctest/doctest.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/select.h>

#include "base/line_buffer.hpp"
#include "os/portable.hpp"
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

TEST_CASE("polling by select, as macOS must for a terminal, tells what poll tells") {
  auto pipe = *Pipe::open();
  std::array<pollfd, 2> watched{
      {{pipe.read_end.number(), POLLIN, 0}, {pipe.write_end.number(), POLLOUT, 0}}};
  CHECK(poll_by_select(std::span(watched).first(1), 1) == 0);
  CHECK(poll_by_select(watched, -1) == 1);
  CHECK(watched[0].revents == 0);
  CHECK(watched[1].revents == POLLOUT);

  REQUIRE(write_all(pipe.write_end.number(), "a"));
  CHECK(poll_by_select(watched, 0) == 2);
  CHECK(watched[0].revents == POLLIN);

  LineBuffer lines;
  read_into(lines, pipe.read_end.number());
  pipe.write_end = Descriptor();
  CHECK(poll_by_select(std::span(watched).first(1), -1) == 1);
  CHECK(watched[0].revents == (POLLIN | POLLHUP));

  for (const int unusable : {watched[1].fd, FD_SETSIZE}) {
    watched[1] = {unusable, POLLIN, POLLNVAL};
    CHECK(poll_by_select(watched, 0) == -1);
    CHECK(watched[1].revents == POLLNVAL);
  }
}

TEST_CASE("a device can be polled") {
  const Descriptor device(open("/dev/null", O_RDONLY));
  pollfd input{device.number(), POLLIN, 0};
  CHECK(poll_device(input, 0) == 1);
  CHECK((input.revents & (POLLIN | POLLNVAL)) == POLLIN);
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
