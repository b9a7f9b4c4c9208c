#include "storage/folders.hpp"

#include <cstdlib>

namespace slidestop::storage {
namespace {

std::filesystem::path absolute_variable(const char* name) {
  const char* const value = std::getenv(name);
  return value != nullptr && value[0] == '/' ? value : "";
}

}  // namespace

Folders Folders::from_environment() {
  std::filesystem::path home = absolute_variable("HOME");
  // Never create a missing home folder.
  if (std::error_code ignored; !is_directory(home, ignored)) home.clear();

  const auto our_folder = [&](const char* variable, const char* below_home) {
    std::filesystem::path base = absolute_variable(variable);
    if (base.empty() && !home.empty()) base = home / below_home;
    return base.empty() ? base : base / "slide-stop";
  };
  return {.config = our_folder("XDG_CONFIG_HOME", ".config"),
          .state = our_folder("XDG_STATE_HOME", ".local/state"),
          .cache = our_folder("XDG_CACHE_HOME", ".cache"),
          .home = home};
}

}  // namespace slidestop::storage
