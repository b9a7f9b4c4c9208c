#pragma once

#include <string_view>

#include "base/document.hpp"
#include "session/settings.hpp"
#include "storage/folders.hpp"

namespace slidestop::storage {

inline constexpr Format settings_format{"settings", 2};

Result<session::Theme> parse_theme(std::string_view text);

/// An invalid line leaves its setting at the default. `file_name` is only for error messages.
Loaded<session::Settings> parse_settings(std::string_view text, std::string_view file_name);

/// The defaults if there is no file yet.
Loaded<session::Settings> load_settings(const Folders& folders);

/// Writes only the settings that differ between `before` and `after`. That preserves another
/// process's changes, and anything that a person wrote in the file.
Result<> save_settings(const Folders& folders, const session::Settings& before,
                       const session::Settings& after);

}  // namespace slidestop::storage
