#include "storage/settings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "rules/cantstop/notation.hpp"
#include "rules/text.hpp"
#include "seat_text.hpp"
#include "shared_file.hpp"

namespace slidestop::storage {
namespace {

template <typename Choice>
Result<Choice> parse_named(std::string_view name, std::span<const std::string_view> names,
                           std::string_view noun) {
  const auto found = std::ranges::find(names, lower_case(name));
  if (found != names.end()) return static_cast<Choice>(found - names.begin());
  return Error{ErrorKind::bad_text, fmt::format("{} is not a {}: choose from {}", quote(name), noun,
                                                fmt::join(names, ", "))};
}

Result<int> parse_goal(std::string_view text) {
  const int goal = parse_number(text).value_or(0);
  if (goal >= cantstop::standard_goal && goal <= cantstop::highest_goal(1)) return goal;
  return Error{ErrorKind::out_of_range, "the goal is 3, 4 or 5 columns, not " + quote(text)};
}

/// The other game's lines go to `other`, so that they are checked too.
Result<> read_setting(Game game, const Line& line, Settings& own, Settings& other) {
  const std::string key = line.key();
  const std::string_view value = line.value();
  if (key == "theme") return assign(own.theme, parse_theme(value));
  if (key == "animation") return assign(own.animation, parse_switch(value));
  if (key == "odds") return assign(own.odds, parse_switch(value));
  if (key == "coach") return assign(own.coach, parse_switch(value));
  if (key == "pace") return assign(own.pace, parse_named<Pace>(value, pace_names, "pace"));

  const Game owner = key.starts_with(name_of(Game::slide5)) ? Game::slide5 : Game::cantstop;
  Settings& its = owner == game ? own : other;
  if (key == "slide5 player" || key == "cantstop player") return add_seat(owner, value, its.seats);
  if (key == "cantstop goal") return assign(its.goal, parse_goal(value));
  if (key == "cantstop variant") return assign(its.variant, cantstop::parse_variant(value));
  return Error{ErrorKind::bad_text, quote(key) + " is not a setting"};
}

Loaded<Settings> settings_in(Game game, const Result<Document>& document) {
  if (!document) return {.problem = document.error()};
  Loaded<Settings> loaded;
  Settings& own = loaded.value;
  Settings other;
  for (const Line& line : document->lines) {
    const auto read = read_setting(game, line, own, other);
    if (!read && !loaded.problem) loaded.problem = document->error_at(line.number, read.error());
  }
  if (game == Game::slide5 && own.seats.size() == 1) own.seats.push_back(default_seats(game, 2)[1]);
  own.goal = std::min(own.goal, cantstop::highest_goal(static_cast<int>(own.seats.size())));
  return loaded;
}

/// A key and its values: one for each line that has the key.
using Setting = std::pair<std::string, std::vector<std::string>>;

std::vector<Setting> as_written(Game game, const Settings& settings) {
  const auto on_off = [](bool on) { return on ? "on" : "off"; };
  std::vector<Setting> written{
      {"theme", {std::string(theme_names.at(static_cast<int>(settings.theme)))}},
      {"animation", {on_off(settings.animation)}},
      {"odds", {on_off(settings.odds)}},
      {"coach", {on_off(settings.coach)}},
      {"pace", {std::string(pace_names.at(static_cast<int>(settings.pace)))}},
      {fmt::format("{} player", name_of(game)), {}}};
  for (const Seat& seat : settings.seats) written.back().second.push_back(seat_text(seat));
  if (game == Game::cantstop) {
    written.push_back({"cantstop goal", {std::to_string(settings.goal)}});
    written.push_back({"cantstop variant", {std::string(name_of(settings.variant))}});
  }
  return written;
}

/// Puts a setting where its key first stands, and leaves all other lines as their author had them.
void put(const Setting& setting, std::vector<std::string>& source) {
  const auto has_key = [&](const std::string& text) {
    return Line{0, text}.key() == setting.first;
  };
  const auto place = std::ranges::find_if(source, has_key) - source.begin();
  std::erase_if(source, has_key);
  auto next = source.begin() + place;
  for (const std::string& value : setting.second) {
    next = source.insert(next, fmt::format("{}: {}", setting.first, value)) + 1;
  }
}

}  // namespace

Result<Theme> parse_theme(std::string_view text) {
  std::string name = lower_case(trim(text));
  std::erase_if(name, [](char letter) { return letter == '-' || letter == '_' || letter == ' '; });
  if (name == "highcontrast") return Theme::high_contrast;
  if (name == "colourblind" || name == "colorblind") return Theme::colour_blind;
  return parse_named<Theme>(trim(text), theme_names, "theme");
}

Loaded<Settings> parse_settings(Game game, std::string_view text, std::string_view file_name) {
  return settings_in(game, parse_document("settings", text, file_name));
}

SettingsFile::SettingsFile(const Folders& folders, Game game)
    : folder_(folders.config), game_(game) {}

Loaded<Settings> SettingsFile::load() {
  auto loaded = settings_in(game_, read_shared_file(folder_, "settings"));
  known_ = loaded.value;
  return loaded;
}

Result<> SettingsFile::save(const Settings& settings) {
  auto saved = edit_shared_file(folder_, "settings", [&](Document& document) -> Result<> {
    if (const auto problem = settings_in(game_, document).problem) return *problem;
    const auto known = as_written(game_, known_);
    for (const Setting& setting : as_written(game_, settings)) {
      // A setting that the file lacks goes in too, so that a reader sees all there is to change.
      const bool lacking = std::ranges::count(document.lines, setting.first, &Line::key) == 0;
      if (lacking || std::ranges::count(known, setting) == 0) put(setting, document.source);
    }
    return {};
  });
  if (saved) known_ = settings;
  return saved;
}

}  // namespace slidestop::storage
