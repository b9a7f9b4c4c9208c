// A line names a game, one or more ids, and perhaps whose they are: `GAME: lesson-push by Ada`.

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "storage/document_file.hpp"
#include "storage/household.hpp"

namespace slidestop::storage {
namespace {

using session::Achievement;

constexpr std::string_view before_owner = " by ";

/// Version 1 had no owners. Its lines parse unchanged, and belong to the profiles that inherit.
Result<> read_achievements(const DocumentLine& line, std::vector<Achievement>& achievements) {
  const auto game = parse_game(line.key());
  if (!game) return game.error();
  std::string ids = lower_case(line.value());
  std::string owner;
  if (const std::size_t by = ids.find(before_owner); by != std::string::npos) {
    const auto name = parse_name(line.value().substr(by + before_owner.size()));
    if (!name) return name.error();
    owner = *name;
    ids.resize(by);
  }
  std::ranges::replace(ids, ',', ' ');
  for (const std::string_view id : words(ids)) {
    if (id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_.:") != std::string::npos) {
      return failure(ErrorKind::bad_text, phrase("{text} is not the name of a lesson or a puzzle",
                                                 {{"text", quote(id)}}));
    }
    achievements.push_back({*game, std::string(id), owner});
  }
  return {};
}

Loaded<std::vector<Achievement>> progress_in(const Document& document) {
  Loaded<std::vector<Achievement>> loaded;
  for (const DocumentLine& line : document.lines) {
    const auto read = line.text.empty() ? Result<>() : read_achievements(line, loaded.value);
    if (!read) loaded.warnings.push_back(document.error_at(line.number, read.error()));
  }
  return loaded;
}

}  // namespace

Loaded<std::vector<Achievement>> parse_progress(std::string_view text, std::string_view file_name) {
  const auto document = parse_document(progress_format, text, file_name);
  if (!document) return {.problem = document.error()};
  return progress_in(*document);
}

Result<bool> add_achievement(const Folders& folders, const session::Profile& profile, Game game,
                             const std::string& id) {
  bool is_new = false;
  const auto saved = edit_document(folders.state, progress_format, [&](Document& document) {
    const session::Household household{.achievements = progress_in(document).value};
    is_new = !household.done_by(profile, game).contains(id);
    const std::string line =
        fmt::format("{}: {}{}{}", name_of(game), id, before_owner, escaped(profile.name));
    if (is_new) document.source.push_back(line);
    return Result<>();
  });
  if (!saved) return saved.error();
  return is_new;
}

}  // namespace slidestop::storage
