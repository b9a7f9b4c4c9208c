#include "translate.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <ctime>

#include "rules/text.hpp"

namespace slidestop::runtime {

static_assert(static_cast<int>(controller::Theme::colour_blind) ==
              static_cast<int>(storage::Theme::colour_blind));
static_assert(static_cast<int>(controller::Pace::fast) == static_cast<int>(storage::Pace::fast));

controller::Theme theme_from(storage::Theme theme) { return static_cast<controller::Theme>(theme); }

controller::Preferences preferences_from(const storage::Settings& settings) {
  return {.theme = theme_from(settings.theme),
          .pace = static_cast<controller::Pace>(settings.pace),
          .animation = settings.animation,
          .odds = settings.odds,
          .coach = settings.coach,
          .seats = settings.seats,
          .goal = settings.goal,
          .variant = settings.variant};
}

storage::Settings settings_from(const controller::Preferences& preferences) {
  return {.theme = static_cast<storage::Theme>(preferences.theme),
          .animation = preferences.animation,
          .odds = preferences.odds,
          .coach = preferences.coach,
          .pace = static_cast<storage::Pace>(preferences.pace),
          .seats = preferences.seats,
          .goal = preferences.goal,
          .variant = preferences.variant};
}

controller::SavedGame saved_game_from(const storage::Summary& summary) {
  std::string result =
      summary.finished ? summary.verdict : "Unfinished, " + counted(summary.turns, "turn");
  if (summary.seats.empty()) result = "Cannot be read";
  return {.path = summary.path.string(),
          .when = local_time(summary.when, "%Y-%m-%d %H:%M"),
          .players = summary.seats.empty()
                         ? summary.path.filename().string()
                         : fmt::format("{}", fmt::join(names_of(summary.seats), ", ")),
          .result = result,
          .finished = summary.finished,
          .practice = summary.practice};
}

controller::Standing standing_from(const storage::Statistics& statistics) {
  return {.name = statistics.name,
          .played = statistics.played,
          .won = statistics.won,
          .drawn = statistics.drawn,
          .lost = statistics.lost,
          .streak = statistics.streak,
          .best_streak = statistics.best_streak,
          .best_solo = statistics.best_solo};
}

std::string local_time(std::int64_t seconds, const char* format) {
  const auto time = static_cast<std::time_t>(seconds);
  std::tm parts{};
  if (localtime_r(&time, &parts) == nullptr) return "";
  std::array<char, 64> text{};
  return {text.data(), std::strftime(text.data(), text.size(), format, &parts)};
}

}  // namespace slidestop::runtime
