#include "storage/record_file.hpp"

#include "base/date.hpp"
#include "base/text.hpp"
#include "journal.hpp"

namespace slidestop::storage {
namespace {

Result<Path> expanded(const Folders& folders, std::string_view typed) {
  if (typed.empty()) return failure(ErrorKind::bad_text, phrase("the copy needs a name"));
  if (typed == "~" || typed.starts_with("~/")) {
    if (folders.home.empty()) return os::make_folders(folders.home).error();
    return Path(folders.home.native() + std::string(typed.substr(1)));
  }
  std::error_code error;
  Path path = std::filesystem::absolute(typed, error);
  if (error) return os::write_error(typed, error.value());
  return path;
}

}  // namespace

Result<Loaded<Record>> read_record(Game game, const Path& file, Annotations* annotations) {
  const auto text = os::read_file(file);
  if (!text) return text.error();
  if (const auto later = later_text(file, *text)) {
    auto loaded = parse_record(game, *later, file.native(), annotations);
    if (loaded && !loaded->problem) return loaded;
  }
  return parse_record(game, *text, file.native(), annotations);
}

Result<Path> save_copy(const Folders& folders, const Record& record, std::string_view destination) {
  auto path = expanded(folders, trim(destination));
  if (!path) return path;
  std::error_code ignored;
  if (is_directory(*path, ignored)) {
    const std::string game(name_of(record.history.game()));
    path = os::unused_path(*path, game + '-' + date_stem(record.started));
  } else if (exists(*path, ignored)) {
    return failure(ErrorKind::unavailable, phrase("{file} is already there: choose another name",
                                                  {{"file", os::printable_path(*path)}}));
  }
  if (const auto made = os::create_file(*path, record_text(record)); !made) return made.error();
  return path;
}

}  // namespace slidestop::storage
