#include "storage/household.hpp"

#include <fmt/format.h>

#include <array>
#include <atomic>
#include <thread>

#include "sandbox.hpp"
#include "session/challenges.hpp"
#include "session/owners.hpp"
#include "support/people.hpp"

namespace slidestop::storage {
namespace {

using session::Household;
using session::Ids;
using session::Profile;

struct HouseholdFixture : test::Sandbox {
  Path profiles = folders.state / "profiles.txt";
  Path progress = folders.state / "progress.txt";
  Profile ada = test::person("Ada");

  Household whole_household() const {
    const auto loaded = load_household(folders);
    CHECK_FALSE(loaded.problem);
    CHECK(loaded.warnings.empty());
    return loaded.value;
  }

  Result<> change(const session::ProfileChange& how) const {
    return change_profiles(folders, how, [] { return std::vector<session::Summary>(); });
  }

  Result<> add(const Profile& profile) const {
    return change([&](Household& household) {
      household.add(profile);
      return Result<>();
    });
  }

  Result<> rename(const Profile& profile, const std::string& name) const {
    return change([&](Household& household) { return household.rename(profile, name); });
  }

  session::Achievements done_by(const std::string& name, Game game = Game::slide5) const {
    const Household household = whole_household();
    REQUIRE(household.find_member(name) != nullptr);
    return household.done_by(*household.find_member(name), game);
  }
};

TEST_CASE_FIXTURE(HouseholdFixture, "a profile remembers its figures and its sounds") {
  ada.shows_figures = ada.plays_sounds = true;
  REQUIRE(add(ada));
  CHECK(whole_household().members() == std::vector{ada});
}

TEST_CASE_FIXTURE(HouseholdFixture,
                  "the progress of version 1 is nameless until someone claims it") {
  test::put_file(progress, test::sample("progress-1.txt") + "CantStop: A, b c\n");
  CHECK_FALSE(has_profiles(folders));
  CHECK(*add_achievement(folders, ada, Game::slide5, "lesson-push"));
  CHECK(test::contents(progress).starts_with(progress_format.heading()));
  const Household household = whole_household();
  CHECK(household.done_by(household.nameless(), Game::slide5).contains("daily-2026-12-25"));
  CHECK(household.done_by(household.nameless(), Game::cantstop).undated() ==
        Ids{"a", "b", "c", "lesson-bust"});
  CHECK(household.done_by(ada, Game::slide5).undated() == Ids{"lesson-push"});
  CHECK(household.done_by(ada, Game::slide5).dated().empty());
}

TEST_CASE_FIXTURE(HouseholdFixture,
                  "each version of both files reads whole, and keeps its owners when saved") {
  for (const auto& [profiles_sample, progress_sample] :
       {std::pair("profiles-1.txt", "progress-2.txt"), {"profiles-2.txt", "progress-3.txt"}}) {
    test::put_file(profiles, test::sample(profiles_sample));
    test::put_file(progress, test::sample(progress_sample));
    const Household before = whole_household();
    REQUIRE(before.profiles.size() == 3);
    CHECK(before.profiles[0] == Profile{before.profiles[0].id,
                                        "Ada",
                                        {"Ade"},
                                        {},
                                        "fox",
                                        false,
                                        "",
                                        0,
                                        true,
                                        true,
                                        false,
                                        true});
    CHECK(
        before.profiles[1] ==
        Profile{
            before.profiles[1].id, "Zoë #1", {}, {}, "", true, "de", 2, false, false, false, true});
    CHECK(before.profiles[2].removed);

    REQUIRE(add(test::person("Ade")));
    CHECK(test::contents(profiles).starts_with(test::sample("profiles-2.txt")));
    CHECK(test::contents(progress) == test::sample("progress-3.txt"));
    CHECK(done_by("Ada").contains("daily-2026-12-25"));
    CHECK(done_by("Ada").undated() == Ids{"lesson-push"});
    CHECK(done_by("Ade").empty());
    CHECK(done_by("Zoë #1").empty());
    CHECK(done_by("Zoë #1", Game::cantstop).undated() == Ids{"lesson-bust"});
  }
}

TEST_CASE_FIXTURE(HouseholdFixture, "awkward names survive in both files") {
  for (const char* name :
       {"#", "C# \\# a\\", "was Ada", "id 8f3a9c21", "Stand by Me", "a: b = c", "小明 🎲"}) {
    const Profile profile = test::person(name);
    REQUIRE(add(profile));
    CHECK(*add_achievement(folders, profile, Game::slide5, "a"));
    CHECK(whole_household().profiles.back() == profile);
    CHECK(whole_household().progress.contains({Game::slide5, {name, profile.id}}));
  }
}

TEST_CASE_FIXTURE(HouseholdFixture, "of several who save progress at once, one is told it is new") {
  REQUIRE(add(ada));
  std::atomic<int> new_count = 0;
  const auto solve = [&](Game game) {
    for (const char* id : {"a", "b", "c", "day-2031-03-14", "day-2031-03-15"}) {
      if (*add_achievement(folders, ada, game, id)) ++new_count;
    }
  };
  std::array threads{std::thread(solve, Game::slide5), std::thread(solve, Game::slide5),
                     std::thread(solve, Game::cantstop)};
  for (std::thread& thread : threads) thread.join();
  CHECK(new_count == 10);
  CHECK(done_by("Ada").undated().size() == 3);
  CHECK_HAS(test::contents(progress), "cantstop: day-* 2031-03-14..2031-03-15 by Ada");
}

TEST_CASE_FIXTURE(HouseholdFixture, "what a person wrote in either file stays, right or wrong") {
  const std::string lines = "\r\nchess: e4\r\nslide5: a # at last\r\n";
  test::put_file(progress, "slide-stop progress 2" + lines);
  test::put_file(
      profiles,
      "Us\nslide-stop profiles 2\nplayer: Ade, id 80000001, age 7 # the eldest\ndog: Rex\n");
  const auto loaded = load_household(folders);
  CHECK(loaded.warnings.size() == 3);
  REQUIRE(rename(loaded.value.profiles.at(0), "Ada"));
  REQUIRE(add_achievement(folders, loaded.value.profiles.at(0), Game::slide5, "b"));
  CHECK(test::contents(progress) ==
        progress_format.heading() + lines + "slide5: b by Ada, id 80000001\r\n");
  CHECK(test::contents(profiles) ==
        "Us\nslide-stop profiles 2\nplayer: Ada, id 80000001, was Ade, age 7 # the eldest\ndog: "
        "Rex\n");
}

TEST_CASE_FIXTURE(HouseholdFixture, "a change meets the file as it is now, whoever has edited it") {
  const Profile ben = test::person("Ben");
  REQUIRE(add(ada));
  REQUIRE(add(ben));
  test::put_file(profiles, test::replaced(test::contents(profiles), "Ada", "Adelaide") +
                               "player: Cy, coach on\n");
  REQUIRE(change([&](Household& household) {
    household.stored(ada).portrait = "pig";
    return Result<>();
  }));
  CHECK(rename(ben, "adelaide").error().message == "someone here is called Adelaide already");
  const Household household = whole_household();
  REQUIRE(household.members().size() == 3);
  CHECK(household.find(ada.id)->name == "Adelaide");
  CHECK(household.find(ada.id)->portrait == "pig");
  CHECK(household.find(ben.id)->name == "Ben");
  CHECK(household.find_member("Cy")->coach == true);
}

TEST_CASE_FIXTURE(HouseholdFixture,
                  "a copied line is a new person, and a second of one name stays themselves") {
  test::put_file(profiles,
                 "slide-stop profiles 2\nplayer: Ada, id 80000001, was Ade\nplayer: Ben, id "
                 "80000001, was Ade\nplayer: ada, id 80000002\n");
  const auto loaded = load_household(folders);
  CHECK(loaded.warnings.size() == 1);
  CHECK(loaded.value.find(ProfileId{0x80000001})->name == "Ada");
  CHECK(loaded.value.find_member("Ben")->id != ProfileId{0x80000001});
  CHECK(loaded.value.find_member("Ben")->former_names.empty());
  CHECK(loaded.value.find(ProfileId{0x80000002})->name == "ada 2");
}

TEST_CASE_FIXTURE(HouseholdFixture,
                  "someone added by hand under a former name gets nothing of its old owner's") {
  test::put_file(profiles, "slide-stop profiles 1\nplayer: Samuel, was Sam\nplayer: Sam\n");
  test::put_file(progress, "slide-stop progress 2\nslide5: a by Sam\n");
  std::vector<session::Summary> games{{.id = 1, .seats = {{"Sam"}}}};
  for (const bool is_saved : {false, true}) {
    if (is_saved)
      REQUIRE(change_profiles(
          folders, [](Household&) { return Result<>(); }, [&] { return games; }));
    std::vector<session::Summary> identified = games;
    session::Owners(whole_household()).identify(identified);
    CHECK(identified[0].seats[0].name == "Samuel");
    CHECK(done_by("Samuel").contains("a"));
    CHECK(done_by("Sam").empty());
  }
}

TEST_CASE_FIXTURE(HouseholdFixture,
                  "a file that version 2 had filled shrinks, and decades of days add one run") {
  REQUIRE(add(ada));
  std::string text = "slide-stop progress 2\n";
  const session::Day first = session::parse_day("2027-01-01").value();
  constexpr int days = 45 * 365;
  for (int day = 0; day < days; ++day) {
    const std::string date = session::day_text(first + std::chrono::days(day));
    text += fmt::format("slide5: {} by Ada\nslide5: {} by Ada\n", session::day_id(date),
                        session::daily_puzzle_id(date, Puzzle::Difficulty::medium));
  }
  REQUIRE(text.size() > max_document_bytes);
  test::put_file(progress, text);
  CHECK(*add_achievement(folders, ada, Game::slide5, "lesson-push"));
  CHECK(test::contents(progress).size() < 250);
  CHECK(done_by("Ada").days_of(session::day_id(session::any_day)).size() == days);
}

TEST_CASE_FIXTURE(HouseholdFixture, "files that a newer version wrote are never replaced") {
  const std::string newer_progress = Format{"progress", progress_format.version + 1}.heading();
  const std::string newer_profiles = Format{"profiles", profiles_format.version + 1}.heading();
  test::put_file(progress, newer_progress);
  test::put_file(profiles, newer_profiles);
  CHECK(load_household(folders).problem.value().kind == ErrorKind::newer_version);
  CHECK_FALSE(add(ada));
  CHECK_FALSE(add_achievement(folders, ada, Game::slide5, "a"));
  CHECK(test::contents(progress) == newer_progress);
  CHECK(test::contents(profiles) == newer_profiles);
}

}  // namespace
}  // namespace slidestop::storage
