// Which language is used: the flag's, the profile's, the settings' or the environment's.

#include "support/app_driver.hpp"

namespace slidestop::test {
namespace {

app::Launch with_three_languages(const std::vector<std::string>& names = {}) {
  app::Launch launch{.game = Game::slide5};
  launch.languages = {{"en", "English"},
                      {"de", "Deutsch", true, "msgid \"Back\"\nmsgstr \"Zurück\""},
                      {"ru", "Русский", false, "msgid \"Back\"\nmsgstr \"Назад\""}};
  launch.household = household_of(names);
  if (!names.empty()) launch.profile = names.front();
  return launch;
}

std::string back_label(const AppDriver& driver) { return driver.app.say(phrase("Back")); }

void set_language(AppDriver& driver, int option) {
  driver.shortcut("settings");
  driver.run([&](app::App& app) {
    driver.top<app::MenuLayer>().set(app, driver.find_row("Language"), option);
  });
  CHECK(driver.row("Language").options.selected == option);
  driver.choose("Done");
}

}  // namespace

TEST_CASE("the flag comes before the profile, the settings and the environment, and is not saved") {
  app::Launch launch = with_three_languages({"Ada"});
  launch.system_language = "de";
  CHECK(back_label(AppDriver(launch)) == "Zurück");
  launch.settings.language = "en";
  CHECK(back_label(AppDriver(launch)) == "Back");
  launch.household.profiles[0].language = "ru";
  CHECK(back_label(AppDriver(launch)) == "Назад");
  launch.language = "de";
  const AppDriver driver(launch);
  CHECK(back_label(driver) == "Zurück");
  CHECK(driver.services.household.profiles.at(0).language == "ru");
  CHECK(driver.services.settings.language != "de");
}

TEST_CASE("the row in Settings applies at once, and is kept for each profile") {
  app::Launch launch = with_three_languages({"Ada", "Ben"});
  launch.language = "en";
  AppDriver driver(launch);
  set_language(driver, 3);
  CHECK(back_label(driver) == "Назад");
  CHECK(driver.services.household.profiles.at(0).language == "ru");
  driver.run([](app::App& app) {
    app.preferences().choose_profile(app.preferences().find_or_add("Ben"));
  });
  CHECK(back_label(driver) == "Back");
  driver.run([](app::App& app) {
    app.preferences().choose_profile(app.preferences().find_or_add("Ada"));
  });
  CHECK(back_label(driver) == "Назад");
}

TEST_CASE("before anyone has a name the choice is everyone's, and a profile can go back on it") {
  AppDriver driver(with_three_languages());
  set_language(driver, 2);
  CHECK(driver.services.settings.language == "de");
  driver.run([](app::App& app) {
    app.preferences().choose_profile(app.preferences().find_or_add("Ada"));
  });
  CHECK(back_label(driver) == "Zurück");
  set_language(driver, 0);
  CHECK(back_label(driver) == "Back");
}

TEST_CASE("a terminal with only ASCII gets English for other scripts, and no accents") {
  app::Launch launch = with_three_languages();
  launch.only_ascii = true;
  launch.system_language = "de";
  CHECK(back_label(AppDriver(launch)) == "Zuruck");
  launch.language = "ru";
  AppDriver driver(launch);
  CHECK(back_label(driver) == "Back");
  CHECK_FALSE(driver.app.hint().empty());
  driver.shortcut("settings");
  CHECK(driver.row("Language").options.labels.size() == 3);
}

}  // namespace slidestop::test
