#include "tools/game_saver.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <cctype>

#include "base/unicode.hpp"
#include "rules/record_text.hpp"

namespace slidestop::cli {
namespace {

/// A bot that floods its log must not fill the disk for the others.
constexpr std::size_t max_log_bytes = std::size_t{10} << 20;

/// A name for use in a file name: short, with no path or shell metacharacters.
std::string file_name_part(std::string_view name) {
  constexpr std::size_t max_bytes = 48;
  std::string word;
  while (!name.empty()) {
    const std::string_view letter = take_grapheme(name);
    const auto first = static_cast<unsigned char>(letter.front());
    const bool joins = !word.empty() && word.back() != '.' && (first == '-' || first == '.');
    if (word.size() + letter.size() > max_bytes) break;
    word += first >= 0x80 || std::isalnum(first) != 0 || joins ? letter : "_";
  }
  return word;
}

}  // namespace

GameSaver::GameSaver(os::Path folder, const std::vector<Competitor>& competitors, int games)
    : folder_(std::move(folder)),
      competitors_(competitors),
      number_width_(fmt::to_string(games).size()),
      logs_(competitors.size()) {}

Result<> GameSaver::open() {
  std::error_code problem;
  create_directories(folder_, problem);
  if (problem) return os::write_error(folder_, problem.value());
  for (std::size_t index = 0; index < competitors_.size(); ++index) {
    if (!competitors_[index].is_bot()) continue;
    auto log = create(file_name_part(competitors_[index].name), ".log");
    if (!log) return log.error();
    logs_[index] = *std::move(log);
  }
  return {};
}

Result<> GameSaver::save(const PlayedGame& game) const {
  Record record = game.record;
  // With zeros before the number, the files sort in the order of the games.
  std::string stem = fmt::format("{:0{}}", game.number + 1, number_width_);
  for (const int entrant : game.entrants) {
    Seat seat = competitors_[entrant].seat;
    seat.color = default_color(record.history.game(), static_cast<int>(record.seats.size()));
    stem += (record.seats.empty() ? "-" : "-vs-") + file_name_part(competitors_[entrant].name);
    record.seats.push_back(seat);
  }
  for (std::size_t index = 0; index < game.forfeits.size(); ++index) {
    record.forfeits.at(index).cause +=
        "; the legal answers were " + legal_answers(game.forfeits[index].position);
  }

  const auto made = create(stem, ".txt");
  if (!made) return made.error();
  if (os::write_all(made->file.number(), record_text(record))) return {};
  const Error error = os::write_error(made->path);
  unlink(made->path.c_str());
  return error;
}

void GameSaver::log(int competitor, std::string_view line) {
  if (is_shell_message(line))
    line = "(a message from the shell is left out: it may quote the command)";
  const std::scoped_lock lock(log_mutex_);
  NewFile& log = logs_[competitor];
  if (log.bytes > max_log_bytes) return;
  log.bytes += line.size() + 1;
  const std::string_view text =
      log.bytes > max_log_bytes ? "(the log is full at 10 MB, and the rest is left out)" : line;
  if (os::write_all(log.file.number(), fmt::format("{}\n", text)) || log_problem_) return;
  log_problem_ = os::write_error(log.path);
}

Result<> GameSaver::check_logs() const {
  if (log_problem_) return *log_problem_;
  return {};
}

Result<GameSaver::NewFile> GameSaver::create(const std::string& stem,
                                             std::string_view extension) const {
  for (int number = 1;; ++number) {
    const os::Path path =
        folder_ /
        fmt::format("{}{}{}", stem, number == 1 ? "" : fmt::format("-{}", number), extension);
    os::Descriptor file(::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    if (file) return NewFile{path, std::move(file)};
    if (errno != EEXIST) return os::write_error(path);
  }
}

}  // namespace slidestop::cli
