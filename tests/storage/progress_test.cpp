#include "storage/progress.hpp"

#include <thread>

#include "storage/sandbox.hpp"

namespace slidestop::storage {

TEST_CASE("the progress of version 1 reads") {
  const auto [done, problem] = parse_progress(Game::slide5, test::sample("progress-1.txt"), "");
  CHECK_FALSE(problem);
  CHECK(done == DoneIds{"daily-2026-12-25", "lesson-push"});
  CHECK(parse_progress(Game::cantstop, "slide-stop progress 1\nCantStop: A, b c", "").value ==
        DoneIds{"a", "b", "c"});
}

TEST_CASE_FIXTURE(test::Sandbox, "progress that is saved at once from several sides is all kept") {
  const auto solve = [&](Game game, char letter) {
    for (char digit = '0'; digit < '5'; ++digit)
      CHECK(save_progress(folders, game, {std::string{letter, digit}}));
  };
  {
    const std::jthread first(solve, Game::slide5, 'a');
    const std::jthread second(solve, Game::slide5, 'b');
    const std::jthread third(solve, Game::cantstop, 'a');
  }
  CHECK(load_progress(folders, Game::slide5).value.size() == 10);
  CHECK(load_progress(folders, Game::cantstop).value == DoneIds{"a0", "a1", "a2", "a3", "a4"});
}

TEST_CASE_FIXTURE(test::Sandbox, "progress with a fault is never replaced") {
  CHECK_FALSE(save_progress(folders, Game::slide5, {"two words"}));
  const std::string text = "slide-stop progress 1\nchess: e4\nslide5: a\n";
  const auto path = test::put_file(folders.state / "progress.txt", text);
  CHECK(load_progress(folders, Game::slide5).value == DoneIds{"a"});
  CHECK_HAS(save_progress(folders, Game::slide5, {"b"}).error().message, "progress.txt, line 2");
  CHECK(test::contents(path) == text);
}

}  // namespace slidestop::storage
