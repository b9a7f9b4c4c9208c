#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/core/services.hpp"
#include "i18n/language.hpp"
#include "session/household.hpp"
#include "session/settings.hpp"

namespace slidestop::app {

/// Start-up state, read from the files and the command-line flags.
struct Launch {  // NOLINT(*.Padding): there is only one, so its order is for the reader.
  std::optional<Game> game = std::nullopt;      ///< Empty to open the game chooser.
  std::optional<Record> opened = std::nullopt;  ///< A game to open immediately.
  session::Settings settings{};
  session::Household household{};
  bool may_ask_who = false;  ///< A person is at the keyboard, and no flag has said who.
  Phrase warning{};          ///< Whole sentences to show at start-up.
  bool line_by_line = false;
  bool is_confined = false;  ///< An ssh guest, barred from this machine's files and programs.
  AppTask initial_task{};    ///< Hosts, joins or watches, if a flag asks to.
  std::vector<i18n::LanguageInfo> languages = i18n::languages();
  std::string system_language{};  ///< From the environment's locale.
  bool only_ascii = false;        ///< The terminal can show only ASCII.

  // These come from flags. They apply to this run only, and are not saved.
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
