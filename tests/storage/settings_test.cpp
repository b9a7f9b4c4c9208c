#include "storage/settings.hpp"

#include "storage/sandbox.hpp"

namespace slidestop::storage {
namespace {

struct SettingsFixture : test::Sandbox {
  std::filesystem::path path = folders.config / "settings.txt";
  std::string text = test::sample("settings-1.txt");
  SettingsFile slide{folders, Game::slide5};
  SettingsFile climb{folders, Game::cantstop};
};

}  // namespace

TEST_CASE_FIXTURE(SettingsFixture, "the settings of version 1 read, and are written the same") {
  const auto [settings, problem] = parse_settings(Game::cantstop, text, "");
  CHECK_FALSE(problem);
  CHECK(settings == Settings{Theme::high_contrast, false, false, true, Pace::fast,
                             *parse_seats(Game::cantstop, "Zoë #1,cpu:easy"), 5,
                             cantstop::Variant::forced});
  REQUIRE(slide.save(parse_settings(Game::slide5, text, "").value));
  REQUIRE(climb.save(settings));
  CHECK(test::contents(path) == text);
}

TEST_CASE_FIXTURE(SettingsFixture, "with no file or an empty one, the settings are the defaults") {
  for (SettingsFile file : {slide, SettingsFile({}, Game::slide5)}) {
    CHECK(file.load().value == Settings{});
    CHECK_FALSE(file.load().problem);
  }
  test::put_file(path, "");
  CHECK_FALSE(slide.load().problem);
  CHECK(slide.save({}));
}

TEST_CASE("settings are read forgivingly") {
  const auto [settings, problem] = parse_settings(
      Game::slide5,
      "\ufeff# mine\r\nSlide-Stop  Settings 1\r\n\r\n THEME = Color blind # x\r\ncoach:YES", "");
  CHECK_FALSE(problem);
  CHECK(settings == Settings{.theme = Theme::colour_blind, .coach = true});
}

TEST_CASE("settings that were edited by hand still make a game") {
  const std::string text =
      "slide-stop settings 1\nslide5 player: A\ncantstop goal: 5\n"
      "cantstop player: A\ncantstop player: B\ncantstop player: C";
  CHECK(parse_settings(Game::slide5, text, "").value.seats.size() == 2);
  CHECK(parse_settings(Game::cantstop, text, "").value.goal == 4);
}

TEST_CASE_FIXTURE(SettingsFixture, "two programs keep each other's changes") {
  Settings first = slide.load().value;
  Settings second = climb.load().value;
  first.theme = Theme::light;
  first.seats = *parse_seats(Game::slide5, "cpu:easy,cpu:easy");
  second.odds = false;
  second.seats = *parse_seats(Game::cantstop, "Ada");
  REQUIRE(slide.save(first));
  REQUIRE(climb.save(second));
  first.odds = false;
  second.theme = Theme::light;
  CHECK(slide.load().value == first);
  CHECK(climb.load().value == second);
}

TEST_CASE_FIXTURE(SettingsFixture, "saving keeps comments, and a link stays a link") {
  create_directories(folders.config);
  create_symlink(test::put_file(home / "mine", text + "# my note\n"), path);
  Settings settings = slide.load().value;
  settings.pace = Pace::slow;
  REQUIRE(slide.save(settings));
  CHECK(test::contents(home / "mine") == test::replaced(text, "fast", "slow") + "# my note\n");
}

TEST_CASE_FIXTURE(SettingsFixture, "settings with a fault are used as far as they go, and kept") {
  std::string expected;
  SUBCASE("a wrong value") {
    test::put_file(path, text = test::replaced(text, "odds: off", "odds: maybe"));
    expected = "settings.txt, line 4: expected on or off, not 'maybe'";
    CHECK(slide.load().value.coach);
  }
  SUBCASE("in the other game's lines") {
    test::put_file(path, text = test::replaced(text, "goal: 5", "goal: 6"));
    expected = "line 11: the goal is 3, 4 or 5";
  }
  SUBCASE("a newer version") {
    test::put_file(path, text = test::replaced(text, "settings 1", "settings 2"));
    expected = "line 1: a newer version";
  }
  CHECK_HAS(slide.load().problem.value().message, expected);
  CHECK_HAS(slide.save({}).error().message, expected);
  CHECK(test::contents(path) == text);
}

}  // namespace slidestop::storage
