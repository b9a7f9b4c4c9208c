#include "terminfo.hpp"

#include <curses.h>

#include "view/display.hpp"

namespace slidestop::curses {

std::string capability(const char* name) {
  const char* const value = tigetstr(name);
  const std::string_view text = value == nullptr ? "" : value;
  return std::string(text.substr(0, text.find("$<")));
}

std::string with_parameters(const std::string& pattern, int first, int second) {
  const char* const text = pattern.empty() ? nullptr : tiparm(pattern.c_str(), first, second);
  return text == nullptr ? "" : text;
}

bool has_direct_color() { return tigetnum("colors") > 256; }

int usable_colors() {
  if (has_direct_color()) return view::true_colors;
  const int colors = tigetnum("colors");
  int usable = 0;
  for (const int count : {8, 16, 256}) usable = colors >= count ? count : usable;
  return usable;
}

std::vector<TerminfoKey> terminfo_keys() {
  namespace key = controller::key;
  return {{capability("kcuu1"), key::up},    {capability("kcud1"), key::down},
          {capability("kcub1"), key::left},  {capability("kcuf1"), key::right},
          {capability("kpp"), key::page_up}, {capability("knp"), key::page_down},
          {capability("khome"), key::home},  {capability("kend"), key::end},
          {capability("kdch1"), key::erase}, {capability("kcbt"), key::back_tab}};
}

bool is_ansi() { return capability("cup").starts_with("\x1b["); }

}  // namespace slidestop::curses
