#include "environment.hpp"

#include <langinfo.h>
#include <unistd.h>

#include <clocale>

#include "base/text.hpp"
#include "curses/terminal.hpp"

// Last, because <term.h> defines macros such as `columns`.
#include <curses.h>
#include <term.h>

#include <optional>

#include "base/environment.hpp"

namespace slidestop::curses {
namespace {

bool asks_for_utf8() {
  for (const char* const name : {"LC_ALL", "LC_CTYPE", "LANG"}) {
    const std::string locale = lower_case(environment_variable(name));
    if (locale.empty()) continue;
    return locale.find("utf-8") != std::string::npos || locale.find("utf8") != std::string::npos;
  }
  return false;
}

/// Empty if the entry is not installed.
std::optional<int> colors_of_entry(const std::string& name) {
  int cause = 0;
  if (name.empty() || setupterm(name.c_str(), STDOUT_FILENO, &cause) != OK) return std::nullopt;
  const int colors = tigetnum("colors");
  del_curterm(cur_term);
  return colors;
}

/// The direct-colour entry to use instead of a 256-colour one, or empty if true colour is not
/// offered. GNU screen and Apple's Terminal lack it, but can inherit the offer.
std::string direct_entry_for(std::string_view name) {
  const bool is_offered = environment_variable("COLORTERM") == "truecolor" ||
                          environment_variable("COLORTERM") == "24bit";
  if (!is_offered || environment_variable("TERM_PROGRAM") == "Apple_Terminal") return "";
  if (name.starts_with("screen")) return environment_variable("TMUX").empty() ? "" : "tmux-direct";
  if (name.starts_with("tmux")) return "tmux-direct";
  return environment_variable("STY").empty() ? "xterm-direct" : "";
}

}  // namespace

bool set_up_unicode() {
  // The named locale is often not installed, as over ssh. Any other UTF-8 locale will do.
  if (std::setlocale(LC_CTYPE, "") == nullptr && asks_for_utf8()) {
    for (const char* const name : {"C.UTF-8", "en_US.UTF-8"}) {
      if (std::setlocale(LC_CTYPE, name) != nullptr) break;
    }
  }
  // The Linux console supports UTF-8, but its fonts lack most of our symbols.
  const bool has_symbols = environment_variable("TERM").find("linux") == std::string_view::npos;
  return has_symbols && std::string_view(nl_langinfo(CODESET)) == "UTF-8";
}

bool prefers_no_color() { return !environment_variable("NO_COLOR").empty(); }

bool has_light_background() {
  // Some terminals set COLORFGBG to their foreground and background, as in "0;15".
  const std::string_view background = split(environment_variable("COLORFGBG"), ';').back();
  return background == "7" || background == "15";
}

std::string terminfo_name() {
  const std::string own(environment_variable("TERM"));
  // An unknown terminal is probably a recent one, and recent terminals all understand xterm.
  for (const char* const name : {own.c_str(), "xterm-256color", "xterm", "vt100"}) {
    const std::optional<int> colors = colors_of_entry(name);
    if (!colors) continue;
    const std::string direct = colors == 256 ? direct_entry_for(name) : "";
    return colors_of_entry(direct) ? direct : name;
  }
  return "";
}

}  // namespace slidestop::curses
