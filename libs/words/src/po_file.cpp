#include "po_file.hpp"

#include "rules/text.hpp"

namespace slidestop::wording {
namespace {

void add_quoted(std::string_view line, std::string& text) {
  const std::size_t first = line.find('"');
  line = line.substr(first + 1, line.rfind('"') - first - 1);
  for (std::size_t slash = line.find('\\'); slash < line.size() - 1 && !line.empty();
       slash = line.find('\\')) {
    text.append(line.substr(0, slash)) += line[slash + 1] == 'n' ? '\n' : line[slash + 1];
    line.remove_prefix(slash + 2);
  }
  text += line;
}

struct Entry {
  std::string context;
  std::string english;
  std::string english_plural;
  std::vector<std::string> forms;
  bool fuzzy = false;
};

}  // namespace

std::string key_of(std::string_view context, std::string_view english) {
  return std::string(context).append("\x04").append(english);
}

Translations read_po_file(std::string_view text) {
  Translations translations;
  Entry entry;
  std::string* field = nullptr;
  const auto finish_entry = [&] {
    if (!entry.fuzzy) translations[key_of(entry.context, entry.english)] = std::move(entry.forms);
    entry = {};
    field = nullptr;
  };
  for (const std::string_view line : split(text, '\n')) {
    const bool continues = line.starts_with('"') || line.starts_with("msgstr");
    if (!continues && !entry.forms.empty()) finish_entry();
    if (line.starts_with("#,") && line.find("fuzzy") != std::string_view::npos) entry.fuzzy = true;
    if (line.starts_with("msgctxt")) field = &entry.context;
    if (line.starts_with("msgid ")) field = &entry.english;
    if (line.starts_with("msgid_plural")) field = &entry.english_plural;
    if (line.starts_with("msgstr")) field = &entry.forms.emplace_back();
    if (field != nullptr && (continues || line.starts_with("msg"))) add_quoted(line, *field);
  }
  if (!entry.forms.empty()) finish_entry();
  return translations;
}

std::string_view header_field(std::string_view po_text, std::string_view name) {
  const std::size_t start = po_text.find(std::string("\"").append(name).append(": "));
  if (start == std::string_view::npos) return "";
  po_text.remove_prefix(start + name.size() + 3);
  return po_text.substr(0, po_text.find("\\n"));
}

}  // namespace slidestop::wording
