#pragma once

#include "game_file.hpp"
#include "storage/archive.hpp"
#include "storage/sandbox.hpp"

namespace slidestop::storage {

inline Record parse_whole(Game game, std::string_view text, Annotations* annotations = nullptr) {
  const auto loaded = parse_record(game, text, "game.txt", annotations);
  REQUIRE_MESSAGE(loaded, loaded.error().message);
  REQUIRE_MESSAGE(!loaded->problem, loaded->problem->message);
  return loaded->value;
}

inline std::string problem_of(Game game, std::string_view text) {
  const auto loaded = parse_record(game, text, "game.txt");
  return loaded ? loaded->problem.value().message : loaded.error().message;
}

inline Result<> save(GameFile& file, const Record& record) {
  file.write_ahead(record);
  return file.flush();
}

/// The file's text without its `order:` line, which every save changes.
inline std::string saved_text(const Path& file) {
  std::string text = test::contents(file);
  const std::size_t line = text.find("\norder: ");
  if (line != std::string::npos) text.erase(line, text.find('\n', line + 1) - line);
  return text;
}

inline Record with_id(std::uint64_t id, Record record) {
  record.id = id;
  return record;
}

/// An empty archive, and three stages of one game.
struct SavedGames : test::Sandbox {
  Archive archive{folders, test::stub_tutor(Game::slide5)};
  Path folder = games_folder(folders, Game::slide5);
  Record begun = with_id(1, test::record_of(Game::slide5, "start then 3"));
  Record further = with_id(1, test::record_of(Game::slide5, "start then 3 4"));
  Record won = with_id(1, test::record_of(Game::slide5, test::o_wins));

  /// Saves the game as a process that exits normally would, and returns its file.
  Path saved_file(const Record& record) const {
    GameFile file(folder);
    REQUIRE(save(file, record));
    return file.path();
  }

  /// Journals these versions without flushing, as a killed process would, and returns the file.
  Path killed_after(const std::vector<Record>& versions) const {
    GameFile file(folder);
    for (const Record& record : versions) file.write_ahead(record);
    return file.path();
  }

  std::optional<session::Summary> latest() const { return archive.latest_unfinished().game; }
};

}  // namespace slidestop::storage
