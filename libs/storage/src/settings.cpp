#include "storage/settings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "rules/seat_text.hpp"
#include "rules/start.hpp"
#include "storage/document_file.hpp"

namespace slidestop::storage {
namespace {

using session::Settings;

constexpr std::array<std::string_view, 5> theme_names{"auto", "dark", "light", "high-contrast",
                                                      "colour-blind"};
constexpr std::array<std::string_view, 3> pace_names{"slow", "normal", "fast"};
constexpr std::array<std::string_view, 3> opener_names{"first seat", "coin toss", "take turns"};

constexpr std::array<std::string_view, 3> head_start_names{"none", "small", "big"};

std::string head_start_key(std::size_t seat) { return fmt::format("head start {}", seat + 1); }

struct Switch {
  std::string_view key;
  bool Settings::*value;
};
constexpr std::array<Switch, 6> switches{{{"animation", &Settings::animation},
                                          {"odds", &Settings::odds},
                                          {"coach", &Settings::coach},
                                          {"picture", &Settings::picture},
                                          {"mouse", &Settings::mouse},
                                          {"bell", &Settings::bell}}};

template <typename Choice>
Result<> choose(Choice& place, std::string_view text, std::span<const std::string_view> names) {
  const auto index = index_among(names, text);
  if (index) place = static_cast<Choice>(*index);
  if (index) return {};
  return failure(ErrorKind::bad_text, phrase("{text} is not one of these: {choices}",
                                             {{"text", quote(text)}, {"choices", joined(names)}}));
}

Error no_such_setting(const DocumentLine& line) {
  return failure(ErrorKind::bad_text,
                 phrase("{text} is not a setting", {{"text", quote(line.key())}}));
}

Result<> read_lineup(Game game, std::string_view key, const DocumentLine& line,
                     session::Lineup& lineup) {
  if (key == "player") return add_seat(game, line.value(), lineup.seats);
  if (key == "opener") return choose(lineup.opener, line.value(), opener_names);
  for (std::size_t seat = 0; seat < max_seats; ++seat) {
    if (key == head_start_key(seat)) {
      return choose(lineup.head_starts[seat], line.value(), head_start_names);
    }
  }
  if (key == "next first") {
    constexpr std::array<std::string_view, max_seats> numbers{"1", "2", "3", "4"};
    return choose(lineup.next_first, line.value(), numbers);
  }
  for (const RuleOption& option : rule_options(game, fewest_players(game))) {
    if (key != option.key) continue;
    int index = 0;
    auto chosen = choose(index, line.value(), option.values);
    if (index > 0) lineup.options[std::string(key)] = option.values[index];
    return chosen;
  }
  return no_such_setting(line);
}

Result<> read_setting(const DocumentLine& line, Settings& settings) {
  const std::string key = line.key();
  const std::string_view value = line.value();
  if (key == "theme") return assign(settings.theme, parse_theme(value));
  if (key == "pace") return choose(settings.pace, value, pace_names);
  if (key == "profile") return assign(settings.profile, parse_name(value));
  if (key == "game") return assign(settings.game, parse_game(value));
  if (key == "language") {
    settings.language = lower_case(value) == "auto" ? "" : printable(lower_case(value));
    return {};
  }
  for (const Switch& each : switches) {
    if (key == each.key) return assign(settings.*each.value, parse_switch(value));
  }
  for (const Game game : all_games) {
    const std::string prefix = fmt::format("{} ", name_of(game));
    if (!key.starts_with(prefix)) continue;
    return read_lineup(game, std::string_view(key).substr(prefix.size()), line,
                       settings.lineups[game]);
  }
  return no_such_setting(line);
}

// Version 2 only added keys to version 1, so one reader serves both.
Loaded<Settings> settings_in(const Result<Document>& document) {
  if (!document) return {.problem = document.error()};
  Loaded<Settings> loaded;
  std::set<std::string> seen;
  for (const DocumentLine& line : document->lines) {
    if (line.text.empty()) continue;
    Result<> read = read_setting(line, loaded.value);
    if (read && !seen.insert(line.key()).second && !line.key().ends_with(" player")) {
      read = failure(ErrorKind::bad_text, phrase("{key} is given twice, and the last one counts",
                                                 {{"key", line.key()}}));
    }
    if (!read) loaded.warnings.push_back(document->error_at(line.number, read.error()));
  }
  for (auto& [game, lineup] : loaded.value.lineups) {
    const auto defaults = default_seats(game, fewest_players(game));
    while (!lineup.seats.empty() && lineup.seats.size() < defaults.size()) {
      lineup.seats.push_back(defaults[lineup.seats.size()]);
    }
  }
  return loaded;
}

/// A key, and a value for each line that has the key.
using Setting = std::pair<std::string, std::vector<std::string>>;

std::vector<Setting> as_written(const Settings& settings) {
  std::vector<Setting> written;
  const auto add = [&](std::string_view key, std::string_view value) {
    written.push_back({std::string(key), {escaped(value)}});
  };
  add("theme", theme_names.at(static_cast<int>(settings.theme)));
  for (const Switch& each : switches) add(each.key, settings.*each.value ? "on" : "off");
  add("pace", pace_names.at(static_cast<int>(settings.pace)));
  add("language", settings.language.empty() ? "auto" : settings.language);
  if (!settings.profile.empty()) add("profile", settings.profile);
  if (settings.game) add("game", name_of(*settings.game));
  for (const auto& [game, lineup] : settings.lineups) {
    const std::string prefix = fmt::format("{} ", name_of(game));
    written.push_back({prefix + "player", {}});
    for (const Seat& seat : lineup.seats) written.back().second.push_back(seat_text(seat));
    for (const auto& [key, values] : rule_options(game, fewest_players(game))) {
      const auto chosen = lineup.options.find(std::string(key));
      add(prefix + std::string(key), chosen == lineup.options.end() ? values[0] : chosen->second);
    }
    add(prefix + "opener", opener_names.at(static_cast<int>(lineup.opener)));
    add(prefix + "next first", fmt::to_string(lineup.next_first + 1));
    for (std::size_t seat = 0; seat < max_seats; ++seat) {
      written.push_back({prefix + head_start_key(seat), {}});
      const int size = lineup.head_starts[seat];
      if (size > 0) written.back().second.emplace_back(head_start_names.at(size));
    }
  }
  return written;
}

}  // namespace

Result<session::Theme> parse_theme(std::string_view text) {
  std::string name = lower_case(trim(text));
  std::erase_if(name, [](char letter) { return letter == '-' || letter == '_' || letter == ' '; });
  if (name == "highcontrast") return session::Theme::high_contrast;
  if (name == "colourblind" || name == "colorblind") return session::Theme::colour_blind;
  if (const auto index = index_among(theme_names, text)) return static_cast<session::Theme>(*index);
  return failure(ErrorKind::bad_text,
                 phrase("{text} is not a theme: choose from {choices}",
                        {{"text", quote(trim(text))}, {"choices", joined(theme_names)}}));
}

Loaded<Settings> parse_settings(std::string_view text, std::string_view file_name) {
  return settings_in(parse_document(settings_format, text, file_name));
}

Loaded<Settings> load_settings(const Folders& folders) {
  return settings_in(read_document(folders.config, settings_format));
}

Result<> save_settings(const Folders& folders, const Settings& before, const Settings& after) {
  return edit_document(folders.config, settings_format, [&](Document& document) -> Result<> {
    const std::vector<Setting> known = as_written(before);
    std::set<std::string> present;
    for (const DocumentLine& line : document.lines) present.insert(line.key());
    for (const Setting& setting : as_written(after)) {
      // Also write any setting that the file lacks, so that a reader sees every option.
      const bool changed = std::find(known.begin(), known.end(), setting) == known.end();
      if (changed || !present.contains(setting.first)) document.put(setting.first, setting.second);
    }
    return {};
  });
}

}  // namespace slidestop::storage
