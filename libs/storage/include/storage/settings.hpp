#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "rules/seat.hpp"
#include "storage/folders.hpp"
#include "storage/loaded.hpp"

namespace slidestop::storage {

/// Only `automatic` obeys NO_COLOR.
enum class Theme : std::uint8_t { automatic, dark, light, high_contrast, colour_blind };
inline constexpr std::array<std::string_view, 5> theme_names{"auto", "dark", "light",
                                                             "high-contrast", "colour-blind"};
Result<Theme> parse_theme(std::string_view text);

/// How quickly a computer's turn is shown.
enum class Pace : std::uint8_t { slow, normal, fast };
inline constexpr std::array<std::string_view, 3> pace_names{"slow", "normal", "fast"};

/// The settings as one game sees them. The first five are shared with the other game.
struct Settings {
  Theme theme = Theme::automatic;
  bool animation = true;
  bool odds = true;
  bool coach = false;
  Pace pace = Pace::normal;
  std::vector<Seat> seats{};  ///< Of the last game: none, or a number that can play it.
  int goal = cantstop::standard_goal;
  cantstop::Variant variant = cantstop::Variant::standard;

  bool operator==(const Settings&) const = default;
};

/// A wrong line leaves its setting as the default. Messages call the text by that file name.
Loaded<Settings> parse_settings(Game game, std::string_view text, std::string_view file_name);

/// The file that both games share.
class SettingsFile {
 public:
  SettingsFile(const Folders& folders, Game game);

  /// The defaults if there is no file yet.
  Loaded<Settings> load();

  /// Writes only what differs from the last load or save, so that another program's changes stay.
  /// Refuses to replace a file that has a problem.
  Result<> save(const Settings& settings);

 private:
  std::filesystem::path folder_;
  Game game_;
  Settings known_;
};

}  // namespace slidestop::storage
