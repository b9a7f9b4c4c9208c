#include "po_file.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace slidestop::i18n {
namespace {

/// Appends the line's quoted string, unescaped.
void add_quoted(std::string_view line, std::string& text) {
  const std::size_t first = line.find('"');
  std::string_view rest = line.substr(first + 1, line.rfind('"') - first - 1);
  for (std::size_t slash = rest.find('\\');
       slash != std::string_view::npos && slash + 1 < rest.size(); slash = rest.find('\\')) {
    text.append(rest.substr(0, slash)) += rest[slash + 1] == 'n' ? '\n' : rest[slash + 1];
    rest.remove_prefix(slash + 2);
  }
  text += rest;
}

}  // namespace

std::vector<PoEntry> read_po_file(std::string_view text) {
  std::vector<PoEntry> entries(1);
  std::string* field = nullptr;
  for (const std::string_view line : split(text, '\n')) {
    const bool is_continuation = line.starts_with('"') || line.starts_with("msgstr");
    if (!is_continuation && !entries.back().forms.empty()) {
      entries.emplace_back();
      field = nullptr;
    }
    PoEntry& entry = entries.back();
    if (line.starts_with("msgstr")) {
      field = &entry.forms.emplace_back();
    } else if (line.starts_with("msgid")) {
      field = line.starts_with("msgid_plural") ? &entry.many : &entry.one;
    } else if (line.starts_with("msgctxt")) {
      field = &entry.context;
    } else if (!is_continuation) {
      if (line.starts_with("#,") && line.find("fuzzy") != std::string_view::npos)
        entry.is_fuzzy = true;
      continue;
    }
    if (field != nullptr) add_quoted(line, *field);
  }
  if (entries.back().forms.empty()) entries.pop_back();
  return entries;
}

std::string_view header_field(std::string_view po_text, std::string_view name) {
  const std::string_view header = po_text.substr(0, po_text.find("\n\n", po_text.find("msgstr")));
  const std::size_t start = header.find(fmt::format("\"{}: ", name));
  if (start == std::string_view::npos) return "";
  const std::string_view value = header.substr(start + name.size() + 3);
  return value.substr(0, value.find("\\n"));
}

}  // namespace slidestop::i18n
