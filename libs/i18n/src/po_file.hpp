#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace slidestop::i18n {

struct PoEntry {
  std::string context{};
  std::string one{};   ///< The English. It is empty in the header, whose lines are its one form.
  std::string many{};  ///< Empty unless the words depend on a count.
  std::vector<std::string> forms{};  ///< The translations, one for each plural form.
  bool is_fuzzy = false;             ///< Its English has changed since it was translated.
};

/// gettext's own library would need each language's locale to be installed, and files beside the
/// program.
std::vector<PoEntry> read_po_file(std::string_view text);

/// The value of a line of the file's header, such as "Language". It reads no further.
std::string_view header_field(std::string_view po_text, std::string_view name);

}  // namespace slidestop::i18n
