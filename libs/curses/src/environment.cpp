#include "environment.hpp"

#include <langinfo.h>
#include <unistd.h>

#include <clocale>
#include <cstdlib>

#include "base/text.hpp"
#include "curses/terminal.hpp"

// Last, because <term.h> defines macros such as `columns`.
#include <curses.h>
#include <term.h>

namespace slidestop::curses {
namespace {

std::string_view variable(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

bool asks_for_utf8() {
  for (const char* const name : {"LC_ALL", "LC_CTYPE", "LANG"}) {
    const std::string locale = lower_case(variable(name));
    if (locale.empty()) continue;
    return locale.find("utf-8") != std::string::npos || locale.find("utf8") != std::string::npos;
  }
  return false;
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
  const bool has_symbols = variable("TERM").find("linux") == std::string_view::npos;
  return has_symbols && std::string_view(nl_langinfo(CODESET)) == "UTF-8";
}

bool prefers_no_color() { return !variable("NO_COLOR").empty(); }

bool has_light_background() {
  // Some terminals set COLORFGBG to their foreground and background, as in "0;15".
  const std::string_view background = split(variable("COLORFGBG"), ';').back();
  return background == "7" || background == "15";
}

const char* terminfo_name() {
  const char* const own = std::getenv("TERM");
  // An unknown terminal is probably a recent one, and recent terminals all understand xterm.
  for (const char* const name : {own, "xterm-256color", "xterm", "vt100"}) {
    int cause = 0;
    if (name == nullptr || *name == 0 || setupterm(name, STDOUT_FILENO, &cause) != OK) continue;
    del_curterm(cur_term);
    return name;
  }
  return nullptr;
}

}  // namespace slidestop::curses
