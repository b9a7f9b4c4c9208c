#include "storage/household.hpp"

#include <atomic>
#include <thread>

#include "storage/sandbox.hpp"

namespace slidestop::storage {
namespace {

struct HouseholdFixture : test::Sandbox {
  Path profiles = folders.state / "profiles.txt";
  Path progress = folders.state / "progress.txt";
  session::Profile ada{"Ada"};

  session::Household whole_household() const {
    const auto loaded = load_household(folders);
    CHECK_FALSE(loaded.problem);
    CHECK(loaded.warnings.empty());
    return loaded.value;
  }
};

}  // namespace

TEST_CASE_FIXTURE(HouseholdFixture, "the progress of version 1 belongs to whoever inherits it") {
  test::put_file(progress, test::sample("progress-1.txt") + "CantStop: A, b c\n");
  CHECK_FALSE(has_profiles(folders));
  CHECK(*add_achievement(folders, ada, Game::slide5, "lesson-push"));
  CHECK(test::contents(progress).starts_with(progress_format.heading()));
  const session::Household household = whole_household();
  const session::Profile heir = session::nameless_profile();
  CHECK(household.done_by(heir, Game::slide5) == session::Ids{"daily-2026-12-25", "lesson-push"});
  CHECK(household.done_by(heir, Game::cantstop) == session::Ids{"a", "b", "c", "lesson-bust"});
  CHECK(household.done_by(ada, Game::slide5) == session::Ids{"lesson-push"});
}

TEST_CASE_FIXTURE(HouseholdFixture, "profiles of version 1 and progress of version 2 read whole") {
  test::put_file(profiles, test::sample("profiles-1.txt"));
  test::put_file(progress, test::sample("progress-2.txt"));
  const session::Household household = whole_household();
  const auto& people = household.profiles;
  REQUIRE(people == std::vector<session::Profile>{{"Ada", {"Ade"}, "fox", false, "", 0, true, true},
                                                  {"Zoë #1", {}, "", true, "de", 2},
                                                  {.name = "Bob", .removed = true}});
  CHECK(household.done_by(people[0], Game::slide5) ==
        session::Ids{"daily-2026-12-25", "lesson-push"});
  CHECK(household.done_by(people[1], Game::slide5).empty());
  CHECK(household.done_by(people[1], Game::cantstop) == session::Ids{"lesson-bust"});

  remove(profiles);
  REQUIRE(save_profiles(folders, people));
  CHECK(has_profiles(folders));
  CHECK(test::contents(profiles) == test::sample("profiles-1.txt"));
}

TEST_CASE_FIXTURE(HouseholdFixture, "awkward names survive in both files") {
  for (const char* name : {"#", "C# \\# a\\", "was Ada", "Stand by Me", "a: b = c", "小明 🎲"}) {
    const session::Profile profile{name};
    REQUIRE(save_profiles(folders, {&profile, 1}));
    CHECK(*add_achievement(folders, profile, Game::slide5, "a"));
    CHECK(whole_household().profiles.back() == profile);
    CHECK(whole_household().achievements.back().owner == name);
  }
}

TEST_CASE_FIXTURE(HouseholdFixture, "of several who save progress at once, one is told it is new") {
  std::atomic<int> new_count = 0;
  const auto solve = [&](Game game) {
    for (const char* id : {"a", "b", "c", "d", "e"}) {
      if (*add_achievement(folders, ada, game, id)) ++new_count;
    }
  };
  std::array threads{std::thread(solve, Game::slide5), std::thread(solve, Game::slide5),
                     std::thread(solve, Game::cantstop)};
  for (std::thread& thread : threads) thread.join();
  CHECK(new_count == 10);
  CHECK(whole_household().achievements.size() == 10);
}

TEST_CASE_FIXTURE(HouseholdFixture, "what a person wrote in either file stays, right or wrong") {
  const std::string done = "slide-stop progress 2\r\nchess: e4\r\nslide5: a # at last\r\n";
  test::put_file(progress, done);
  test::put_file(profiles,
                 "Us\nslide-stop profiles 1\nplayer: Ade, age 7 # the eldest\ndog: Rex\n");
  CHECK(load_household(folders).warnings.size() == 3);
  ada.former_names = {"Ade"};
  REQUIRE(save_profiles(folders, {&ada, 1}));
  REQUIRE(add_achievement(folders, ada, Game::slide5, "b"));
  CHECK(test::contents(progress) == done + "slide5: b by Ada\r\n");
  CHECK(test::contents(profiles) ==
        "Us\nslide-stop profiles 1\nplayer: Ada, was Ade, age 7 # the eldest\ndog: Rex\n");
}

TEST_CASE_FIXTURE(HouseholdFixture, "files that a newer version wrote are never replaced") {
  test::put_file(progress, "slide-stop progress 3\n");
  test::put_file(profiles, "slide-stop profiles 2\n");
  CHECK(load_household(folders).problem.value().kind == ErrorKind::newer_version);
  CHECK_FALSE(save_profiles(folders, {&ada, 1}));
  CHECK_FALSE(add_achievement(folders, ada, Game::slide5, "a"));
  CHECK(test::contents(progress) == "slide-stop progress 3\n");
  CHECK(test::contents(profiles) == "slide-stop profiles 2\n");
}

}  // namespace slidestop::storage
