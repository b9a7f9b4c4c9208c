#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/core/services.hpp"
#include "i18n/language.hpp"
#include "session/household.hpp"

namespace slidestop::app {

/// What the files and the flags say when the program starts.
struct Launch {  // NOLINT(*.Padding): there is only one, so its order is for the reader.
  std::optional<Game> game = std::nullopt;      ///< Nothing for the game chooser.
  std::optional<Record> opened = std::nullopt;  ///< A game to put on the board at once.
  session::Settings settings{};
  session::Household household{};
  bool has_profiles = true;  ///< If not, the names in the saved games become profiles.
  Phrase warning{};          ///< Whole sentences to show first.
  bool line_by_line = false;
  bool is_confined = false;  ///< An ssh guest, who may not use this machine's files or programs.
  AppTask initial_task{};    ///< Hosts, joins or watches, if the flags ask for that.
  std::vector<i18n::LanguageInfo> languages = i18n::languages();
  std::string system_language{};  ///< What the environment asks for.
  bool only_ascii = false;        ///< The terminal can show nothing else.

  // These come from flags. They hold for this run, and are not saved.
  std::string profile{};
  std::string language{};
  std::optional<session::Theme> theme = std::nullopt;
  std::optional<std::uint64_t> seed = std::nullopt;
  bool no_animation = false;
  bool no_picture = false;
  bool no_mouse = false;
  bool typed_dice = false;
};

}  // namespace slidestop::app
