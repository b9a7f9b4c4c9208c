#pragma once

#include <cstdlib>
#include <string>

namespace slidestop::test {

/// Where the programs under test are: in this build, unless SLIDESTOP_PROGRAMS names another's.
inline std::string programs_folder() {
  const char* const chosen = std::getenv("SLIDESTOP_PROGRAMS");
  return chosen != nullptr ? chosen : PROGRAMS_FOLDER;
}

}  // namespace slidestop::test
