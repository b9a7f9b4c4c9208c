#include "storage/settings.hpp"

#include <fmt/format.h>

#include "storage/sandbox.hpp"

namespace slidestop::storage {
namespace {

using session::Settings;

struct SettingsFixture : test::Sandbox {
  Path path = folders.config / "settings.txt";
  std::string text = test::sample("settings-2.txt");
};

Settings whole_settings(std::string_view text) {
  const auto loaded = parse_settings(text, "");
  CHECK_FALSE(loaded.problem);
  CHECK(loaded.warnings.empty());
  return loaded.value;
}

session::Lineup sample_lineup() {
  return {*parse_seats(Game::cantstop, "Zoë #1,cpu:easy"), {{"goal", "5"}, {"variant", "forced"}}};
}

}  // namespace

TEST_CASE_FIXTURE(SettingsFixture, "the settings of version 1 read, and saving keeps them") {
  test::put_file(path, test::sample("settings-1.txt"));
  const Settings old = whole_settings(test::contents(path));
  Settings expected{session::Theme::high_contrast, session::Pace::fast, false, false, true};
  expected.lineups[Game::cantstop] = sample_lineup();
  expected.lineups[Game::slide5].seats = {{"Ada", {}, SeatColor::purple},
                                          {"Perfect", Level::perfect, SeatColor::orange}};
  CHECK(old == expected);
  expected.bell = false;
  REQUIRE(save_settings(folders, old, expected));
  CHECK(test::contents(path).starts_with(settings_format.heading()));
  CHECK(whole_settings(test::contents(path)) == expected);
}

TEST_CASE_FIXTURE(SettingsFixture, "the settings of version 2 read, and are written the same") {
  const Settings settings = whole_settings(text);
  CHECK_FALSE(settings.picture);
  CHECK_FALSE(settings.mouse);
  CHECK_FALSE(settings.bell);
  CHECK(settings.language == "de");
  CHECK(settings.profile == "Zoë #1");
  CHECK(settings.lineups.at(Game::slide5).opener == session::Opener::take_turns);
  CHECK(settings.lineups.at(Game::slide5).next_first == 1);
  CHECK(settings.lineups.at(Game::cantstop).options == sample_lineup().options);
  REQUIRE(save_settings(folders, {}, settings));
  CHECK(test::contents(path) == text);
}

TEST_CASE_FIXTURE(SettingsFixture, "with no file or an empty one, the settings are the defaults") {
  for (const Folders& where : {folders, Folders{}}) {
    CHECK(load_settings(where).value == Settings{});
    CHECK_FALSE(load_settings(where).problem);
  }
  test::put_file(path, "");
  CHECK_FALSE(load_settings(folders).problem);
  CHECK(save_settings(folders, {}, {}));
}

TEST_CASE("settings are read forgivingly") {
  CHECK(whole_settings("\ufeffMine\r\nSlide-Stop  Settings 1\r\n\r\n THEME = Color blind # x\r\n"
                       "profile: Ada #1\r\ncoach:YES") ==
        Settings{.theme = session::Theme::colour_blind, .coach = true, .profile = "Ada #1"});
  const Settings alone = whole_settings("slide-stop settings 1\nslide5 player: cpu hard");
  CHECK(alone.lineups.at(Game::slide5).seats.at(0).level() == Level::hard);
  CHECK(alone.lineups.at(Game::slide5).seats.size() == 2);
}

TEST_CASE_FIXTURE(SettingsFixture, "two programs keep each other's changes") {
  REQUIRE(save_settings(folders, {}, {.theme = session::Theme::light}));
  Settings second{.odds = false, .lineups = {{Game::cantstop, sample_lineup()}}};
  REQUIRE(save_settings(folders, {}, second));
  second.theme = session::Theme::light;
  CHECK(load_settings(folders).value == second);
}

TEST_CASE_FIXTURE(SettingsFixture, "saving keeps what a person wrote, and a link stays a link") {
  text = fmt::format("My settings\n{}# a note\nfont: big\n",
                     test::replaced(text, "slow", "slow # for Zoë"));
  create_directories(folders.config);
  create_symlink(test::put_file(home / "mine", text), path);
  const Settings before = load_settings(folders).value;
  Settings after = before;
  after.pace = session::Pace::fast;
  REQUIRE(save_settings(folders, before, after));
  CHECK(test::contents(home / "mine") == test::replaced(text, "slow", "fast"));
}

TEST_CASE_FIXTURE(SettingsFixture, "a wrong line is reported and kept, and the others apply") {
  text = test::replaced(test::replaced(text, "odds: off", "odds: maybe"), "goal: 5", "goal: 6");
  test::put_file(path, text);
  const auto loaded = load_settings(folders);
  REQUIRE(loaded.warnings.size() == 2);
  CHECK_HAS(loaded.warnings[0].message, "settings.txt, line 4: expected on or off, not 'maybe'");
  CHECK_HAS(loaded.warnings[1].message, "line 18: '6'");
  Settings after = loaded.value;
  CHECK(std::exchange(after.coach, false));
  REQUIRE(save_settings(folders, loaded.value, after));
  CHECK(test::contents(path) == test::replaced(text, "coach: on", "coach: off"));
}

TEST_CASE_FIXTURE(SettingsFixture, "settings that a newer version wrote are never replaced") {
  test::put_file(path, text = test::replaced(text, "settings 2", "settings 3"));
  CHECK(load_settings(folders).problem.value().kind == ErrorKind::newer_version);
  CHECK(save_settings(folders, {}, {.coach = true}).error().kind == ErrorKind::newer_version);
  CHECK(test::contents(path) == text);
}

}  // namespace slidestop::storage
