#include "known_name.hpp"

#include <curses.h>
#include <term.h>
#include <unistd.h>

#include <cstdlib>
#include <initializer_list>

namespace slidestop::curses {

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
