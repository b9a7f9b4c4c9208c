#pragma once

#include "controller/event.hpp"
#include "controller/preferences.hpp"
#include "storage/archive.hpp"
#include "storage/settings.hpp"
#include "storage/statistics.hpp"

// Between what is stored and what is shown. Neither library knows the other, so a screen can
// change without touching a file format.

namespace slidestop::runtime {

controller::Theme theme_from(storage::Theme theme);
controller::Preferences preferences_from(const storage::Settings& settings);
storage::Settings settings_from(const controller::Preferences& preferences);
controller::SavedGame saved_game_from(const storage::Summary& summary);
controller::Standing standing_from(const storage::Statistics& statistics);

/// Seconds since 1970 as local time, in a format of strftime.
std::string local_time(std::int64_t seconds, const char* format);

}  // namespace slidestop::runtime
