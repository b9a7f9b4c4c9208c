#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace slidestop::i18n {

struct PoEntry {
  std::string context{};
  std::string one{};   ///< The msgid. Empty in the header entry, whose lines are its only form.
  std::string many{};  ///< Empty unless the words depend on a count.
  std::vector<std::string> forms{};  ///< The translations, one for each plural form.
  bool is_fuzzy = false;             ///< The English has changed since it was translated.
};

/// Used instead of libintl, which needs installed locales and catalogue files beside the program.
std::vector<PoEntry> read_po_file(std::string_view text);

/// The value of a header field, such as "Language". Reads only the header.
std::string_view header_field(std::string_view po_text, std::string_view name);

}  // namespace slidestop::i18n
