#include "storage/record_file.hpp"

#include <algorithm>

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

bool begins_with(const History& history, const History& beginning) {
  return history.start() == beginning.start() &&
         std::ranges::mismatch(beginning.actions(), history.actions()).in1 ==
             beginning.actions().end();
}

}  // namespace

bool is_record_name(std::string_view name) {
  return !name.starts_with('.') && lower_case(name).ends_with(".txt");
}

Result<Loaded<Record>> read_record(Game game, const Path& file, Annotations* annotations) {
  const auto text = os::read_file(file);
  if (!text) return text.error();
  const auto journal = read_journal(file, *text);
  if (!journal) return parse_record(game, *text, file.native(), annotations);

  Annotations ignored;
  Annotations& own = annotations != nullptr ? *annotations : ignored;
  Annotations journalled;
  auto saved = parse_record(game, *text, file.native(), &own);
  auto latest = parse_record(game, journal->last_text, file.native(), &journalled);
  if (!latest || latest->problem) return saved;
  if (journal->has_file_text) {
    own = std::move(journalled);
    return latest;
  }
  // An editor has saved the file since. Its changes stay, and it gains the moves that it never had.
  const bool is_behind = saved && !saved->problem && saved->value.id == latest->value.id &&
                         (own.order < journalled.order || journalled.order == 0) &&
                         saved->value.history.size() < latest->value.history.size() &&
                         !saved->value.is_finished() &&
                         begins_with(latest->value.history, saved->value.history);
  if (!is_behind) return saved;
  latest->value.seats = saved->value.seats;
  own.order = journalled.order;
  return latest;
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
