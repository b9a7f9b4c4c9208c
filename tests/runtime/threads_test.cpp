#include <doctest/doctest.h>

#include <future>
#include <numeric>

#include "mail.hpp"
#include "signals.hpp"
#include "thinker.hpp"
#include "worker.hpp"

namespace slidestop::runtime {
namespace {

using namespace std::chrono_literals;

/// As master it thinks until it is stopped; at any other level it answers at once.
class StubbornEngine : public Engine {
 public:
  explicit StubbornEngine(std::promise<void>& started) : started_(started) {}

  Result<Action> choose(const History&, Level level, std::uint64_t,
                        const std::stop_token& stop) override {
    if (level != Level::master) return Action{slide5::Move{7}};
    std::promise<void> stopped;
    const std::stop_callback on_stop(stop, [&] { stopped.set_value(); });
    started_.set_value();
    stopped.get_future().wait();
    return cancelled_;
  }
  Result<Analysis> analyse(const Position&, const std::stop_token&) override { return cancelled_; }
  Result<Tip> tip(const Position&, Names, const std::stop_token&) override { return cancelled_; }
  Result<Judgement> judge(const Position&, const Action&, Names, const std::stop_token&) override {
    return cancelled_;
  }
  Result<Review> review(const History&, Names, const Progress& progress,
                        const std::stop_token&) override {
    progress(0.5);
    return Review{};
  }
  BenchResult bench() override { return {}; }

 private:
  std::promise<void>& started_;
  Error cancelled_{ErrorKind::cancelled, "stopped"};
};

controller::Think move_at(Level level, int id) {
  return {id, controller::ChooseMove{History(), level}};
}

TEST_CASE("thinking is stopped by cancelling, by the next question and by the end") {
  Mail mail;
  std::promise<void> started;
  std::optional<Thinker> thinker;
  thinker.emplace(std::make_unique<StubbornEngine>(started), "", mail.box);
  thinker->think(move_at(Level::master, 1));
  started.get_future().wait();
  SUBCASE("cancelling") { thinker->cancel(); }
  SUBCASE("the next question") { thinker->think(move_at(Level::easy, 2)); }
  SUBCASE("the end") { thinker.reset(); }
  const auto answer = mail.next<controller::Answer>();
  CHECK(answer.id == 1);
  CHECK(std::get<Error>(answer.content).kind == ErrorKind::cancelled);
}

TEST_CASE("answers and progress carry the id of their question") {
  Mail mail;
  std::promise<void> started;
  Thinker thinker(std::make_unique<StubbornEngine>(started), "", mail.box);
  thinker.think(move_at(Level::easy, 4));
  CHECK(std::get<Action>(mail.next<controller::Answer>().content) == Action{slide5::Move{7}});
  thinker.think({5, controller::ReviewGame{History(), {}}});
  CHECK(mail.next<controller::Progressed>().id == 5);
  CHECK(mail.next<controller::Answer>().id == 5);
}

TEST_CASE("a worker does all its jobs in order before it ends") {
  std::vector<int> done;
  {
    Worker worker;
    for (int job = 0; job < 100; ++job) worker.add([&done, job] { done.push_back(job); });
  }
  std::vector<int> expected(100);
  std::iota(expected.begin(), expected.end(), 0);
  CHECK(done == expected);
}

TEST_CASE("waiting for a worker ends with its jobs, or at the limit") {
  std::promise<void> gate;
  bool done = false;
  Worker worker;
  worker.add([&] {
    gate.get_future().wait();
    done = true;
  });
  worker.wait(1ms);
  CHECK(!done);
  gate.set_value();
  worker.wait(1h);
  CHECK(done);
}

TEST_CASE("no event is lost when there are more than the pipe holds") {
  Mail mail;
  constexpr int count = 70'000;
  std::jthread([&] {
    for (int id = 0; id < count; ++id) mail.box.post(controller::Pick{id});
  }).join();
  CHECK(mail.box.take().size() == count);
  pollfd source{mail.box.descriptor(), POLLIN, 0};
  CHECK(poll(&source, 1, 0) == 0);
}

TEST_CASE("a signal that came before the wait still wakes it") {
  const Signals signals;
  raise(SIGWINCH);
  raise(SIGTERM);
  pollfd source{signals.descriptor(), POLLIN, 0};
  CHECK(poll(&source, 1, 0) == 1);
  const Signals::Received received = signals.take();
  CHECK((received.resized && received.ending == SIGTERM && !received.suspended));
  CHECK(!signals.take().ending);
}

}  // namespace
}  // namespace slidestop::runtime
