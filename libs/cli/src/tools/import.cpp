// The `import` command.

#include <fmt/format.h>

#include <algorithm>
#include <ctime>

#include "base/text.hpp"
#include "session/importing.hpp"
#include "storage/archive.hpp"
#include "storage/record_file.hpp"
#include "tools/commands.hpp"
#include "tools/records.hpp"

namespace slidestop::cli {
namespace {

class Importer {
 public:
  Importer(const Invocation& invocation, std::vector<Seat> players)
      : tutor_(invocation.game_module.tutor),
        archive_(invocation.folders, tutor_),
        saved_(archive_.list()),
        players_(std::move(players)) {}

  /// Returns the line to print.
  Result<std::string> add(const os::Path& file) {
    Annotations annotations;
    const auto game = read(file, annotations);
    if (!game) return game.error();
    if (const session::Summary* const copy = session::find_saved_copy(*game, saved_, tutor_)) {
      return fmt::format("Already saved as {}\n", os::printable_path(copy->path));
    }

    const Record record = session::as_imported(*game, std::time(nullptr));
    const auto path = archive_.add(record, std::move(annotations));
    if (!path) return path.error();
    saved_.push_back(session::summarise(record, tutor_));
    saved_.back().path = *path;
    if (std::ranges::all_of(record.seats, is_placeholder_name, &Seat::name)) {
      print_stderr("warning: the game names nobody, so it is in nobody's habits: add --players\n");
    }
    return fmt::format("Saved as {}\n", os::printable_path(*path));
  }

 private:
  /// Only a whole game is taken, since the saved copy would hide that a part is missing.
  Result<Record> read(const os::Path& file, Annotations& annotations) const {
    const auto loaded = storage::read_record(tutor_.game(), file, &annotations);
    if (!loaded) return loaded.error();
    if (loaded->problem) return *loaded->problem;
    report_problems(*loaded);

    Record record = loaded->value;
    const std::string name = os::printable_path(file);
    if (record.history.size() == 0) {
      return Error{ErrorKind::bad_text, fmt::format("{} has no actions to study", name)};
    }
    if (players_.empty()) return record;
    if (players_.size() != record.seats.size()) {
      return Error{
          ErrorKind::out_of_range,
          fmt::format("{} is for {}, but --players names {}", name,
                      counted(player_count(record.history.start()), "player"), players_.size())};
    }
    record.seats = players_;
    return record;
  }

  const session::Tutor& tutor_;
  storage::Archive archive_;
  std::vector<session::Summary> saved_;
  std::vector<Seat> players_;
};

}  // namespace

Exit run_import(const Invocation& invocation) {
  const Arguments& arguments = invocation.arguments;
  if (arguments.operands.empty()) {
    return invocation.wrong_usage("import needs a file, or - for standard input");
  }
  const auto names = arguments.value("players");
  const auto players = names ? parse_seats(invocation.game(), *names) : Result(std::vector<Seat>());
  if (!players) return invocation.wrong_usage("--players: " + players.error().message);
  const auto files = record_files(arguments.operands);
  if (!files) return error_exit(files.error());

  Importer importer(invocation, *players);
  int status = 0;
  for (const os::Path& file : *files) {
    const auto line = importer.add(file);
    if (!line) {
      status = error_exit(line.error()).report();
    } else if (const auto printed = print(*line); !printed) {
      return error_exit(printed.error());
    }
  }
  return {status};
}

}  // namespace slidestop::cli
