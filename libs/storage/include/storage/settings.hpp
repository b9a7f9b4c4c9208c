#pragma once

#include <string_view>

#include "session/household.hpp"
#include "storage/document.hpp"
#include "storage/folders.hpp"

namespace slidestop::storage {

inline constexpr Format settings_format{"settings", 2};

Result<session::Theme> parse_theme(std::string_view text);

/// A wrong line leaves its setting as the default. Messages call the text by that file name.
Loaded<session::Settings> parse_settings(std::string_view text, std::string_view file_name);

/// The defaults if there is no file yet.
Loaded<session::Settings> load_settings(const Folders& folders);

/// Writes only what differs between the two, so that another program's changes stay, and so does
/// everything that a person has written.
Result<> save_settings(const Folders& folders, const session::Settings& before,
                       const session::Settings& after);

}  // namespace slidestop::storage
