#include "recent.hpp"

#include <algorithm>

#include "document.hpp"
#include "draft.hpp"
#include "rules/text.hpp"

namespace slidestop::storage {
namespace {

constexpr std::string_view recent_file = ".recent";

bool holds_nothing(const Path& folder) {
  std::error_code missing;
  return is_empty(folder, missing) || missing;
}

}  // namespace

Path Recent::path(const Path& folder) { return folder / recent_file; }

Recent Recent::read(const Path& folder) {
  const auto text = read_if_present(folder, recent_file);
  if (!text || text->empty()) return {.complete = holds_nothing(folder)};
  const auto document = parse_document("recent", *text, recent_file);
  if (!document) return {};
  Recent recent;
  for (const Line& line : document->lines) {
    if (line.text == "complete") recent.complete = true;
    if (line.key() != "game" || line.value().find('/') != std::string_view::npos) continue;
    if (recent.names.size() < capacity) recent.names.emplace_back(line.value());
  }
  return recent;
}

Result<> Recent::write(const Path& folder) const {
  std::string text = heading("recent") + '\n';
  for (std::size_t index = 0; index < std::min(names.size(), capacity); ++index) {
    text += "game: " + escaped(names[index]) + '\n';
  }
  if (complete && names.size() <= capacity) text += "complete\n";
  auto draft = Draft::write(path(folder), text);
  if (!draft) return draft.error();
  if (const auto written = draft->replace_file(); !written) return written.error();
  return {};
}

}  // namespace slidestop::storage
