#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace slidestop::wording {

/// Each entry's translations, one for each plural form, under `key_of` its English.
using Translations = std::unordered_map<std::string, std::vector<std::string>>;

std::string key_of(std::string_view context, std::string_view english);

/// Entries that are marked fuzzy are left out, as gettext leaves them out.
Translations read_po_file(std::string_view text);

/// The value of a line of the file's header, such as "Language".
std::string_view header_field(std::string_view po_text, std::string_view name);

}  // namespace slidestop::wording
