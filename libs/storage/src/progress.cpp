#include "storage/progress.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "rules/text.hpp"
#include "shared_file.hpp"

namespace slidestop::storage {
namespace {

Result<> check_id(std::string_view id) {
  constexpr std::string_view allowed = "abcdefghijklmnopqrstuvwxyz0123456789-_.:";
  if (!id.empty() && id.find_first_not_of(allowed) == std::string_view::npos) return {};
  return Error{ErrorKind::bad_text, quote(id) + " is not the name of a lesson or a puzzle"};
}

Result<> read_ids(Game game, const Line& line, DoneIds& done) {
  const std::string key = line.key();
  if (key != name_of(Game::slide5) && key != name_of(Game::cantstop)) {
    return Error{ErrorKind::bad_text, "expected slide5 or cantstop, not " + quote(key)};
  }
  std::string ids = lower_case(line.value());
  std::ranges::replace(ids, ',', ' ');
  for (const std::string_view id : words(ids)) {
    if (auto checked = check_id(id); !checked) return checked;
    if (key == name_of(game)) done.emplace(id);
  }
  return {};
}

Loaded<DoneIds> progress_in(Game game, const Result<Document>& document) {
  if (!document) return {.problem = document.error()};
  Loaded<DoneIds> loaded;
  for (const Line& line : document->lines) {
    const auto read = read_ids(game, line, loaded.value);
    if (!read && !loaded.problem) loaded.problem = document->error_at(line.number, read.error());
  }
  return loaded;
}

}  // namespace

Loaded<DoneIds> parse_progress(Game game, std::string_view text, std::string_view file_name) {
  return progress_in(game, parse_document("progress", text, file_name));
}

Loaded<DoneIds> load_progress(const Folders& folders, Game game) {
  return progress_in(game, read_shared_file(folders.state, "progress"));
}

Result<> save_progress(const Folders& folders, Game game, const DoneIds& done) {
  return edit_shared_file(folders.state, "progress", [&](Document& document) -> Result<> {
    const auto saved = progress_in(game, document);
    if (saved.problem) return *saved.problem;
    for (const std::string& id : done) {
      if (auto checked = check_id(id); !checked) return checked;
      if (saved.value.contains(id)) continue;
      document.source.push_back(fmt::format("{}: {}", name_of(game), id));
    }
    return {};
  });
}

}  // namespace slidestop::storage
