#include "cli/tools/position_commands.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "input_games.hpp"
#include "os/clock.hpp"
#include "tools/json.hpp"
#include "tools/records.hpp"

namespace slidestop::cli {
namespace {

bool starts_actions(const std::string& operand) {
  const auto parts = words(operand);
  return !parts.empty() && case_folded(parts.front()) == "then";
}

/// Selects a position in a record: go back to action `at`, then play `actions`.
struct Variation {
  std::optional<int> at = std::nullopt;
  std::string actions{};  ///< From the word `then` on, or empty.
};

Result<Record> apply_variation(Record record, const Variation& variation, const os::Path& file) {
  const int size = record.history.size();
  const int kept = variation.at.value_or(size);
  if (kept > size) {
    return Error{ErrorKind::out_of_range,
                 fmt::format("--at {}: {} has only {}", kept, os::printable_path(file),
                             counted(size, "action"))};
  }
  if (kept == size && variation.actions.empty()) return record;
  std::erase_if(record.tips, [&](int tip) { return tip > kept; });
  record.go_back_to(kept);
  const auto continued = with_actions(std::move(record), variation.actions);
  if (!continued) return continued.error();
  report_problems(*continued);
  return continued->value;
}

/// Runs the handler on each position, prints the results, and tracks the exit status.
class PositionRunner {
 public:
  PositionRunner(const Invocation& invocation, const PositionHandler& handler, Writing writing)
      : invocation_(invocation), handler_(handler), writing_(writing) {}

  void run_text(std::string_view text) {
    auto loaded = parse_game_text(invocation_.game(), text);
    if (!loaded) return print_answer(loaded.error());
    report_problems(*loaded);
    if (loaded->problem) status_ = exit_bad_input;
    Record& record = loaded->value;
    const bool has_names =
        record.seats != default_seats(invocation_.game(), player_count(record.history.start()));
    if (!has_names && record.forfeits.empty()) record.seats.clear();
    print_answer(handler_({std::move(record)}));
  }

  void run_records(std::span<const std::string> paths, const Variation& variation) {
    const auto files = record_files(paths);
    if (!files) return print_answer(files.error());
    for (const os::Path& file : *files) {
      if (write_error_) return;
      const auto loaded = read_and_warn(invocation_.game(), file);
      if (loaded && loaded->problem) status_ = exit_bad_input;
      const auto record = loaded ? apply_variation(loaded->value, variation, file) : loaded.error();
      print_answer(record ? handler_({*record, os::printable_path(file), files->size() > 1})
                          : record.error());
    }
  }

  void run_standard_input() {
    InputGames games(invocation_.game(), [this] { flush(); });
    while (!write_error_) {
      const auto text = games.next();
      if (!text) return;
      *text ? run_text(**text) : print_answer(text->error());
    }
  }

  Exit finish() {
    flush();
    return write_error_ ? error_exit(*write_error_) : Exit{status_};
  }

 private:
  std::string error_line(const Error& error) const {
    if (invocation_.wants_json()) return json_line({{"error", error.message}});
    return "error: " + error.message;
  }

  void print_answer(const Result<std::string>& answer) {
    if (!answer) status_ = exit_bad_input;
    unwritten_.append(answer ? *answer : error_line(answer.error())) += '\n';
    constexpr int longest_batch_ms = 10;
    if (writing_ == Writing::at_once ||
        os::steady_milliseconds() - written_at_ >= longest_batch_ms) {
      flush();
    }
  }

  void flush() {
    if (const auto printed = print(unwritten_); !printed) write_error_ = printed.error();
    unwritten_.clear();
    written_at_ = os::steady_milliseconds();
  }

  const Invocation& invocation_;
  const PositionHandler& handler_;
  Writing writing_;
  std::string unwritten_;
  std::int64_t written_at_ = 0;
  int status_ = 0;
  std::optional<Error> write_error_;
};

}  // namespace

Exit answer_positions(const Invocation& invocation, const PositionHandler& handler,
                      Writing writing) {
  const Arguments& arguments = invocation.arguments;
  const auto& operands = arguments.operands;
  const auto then = std::ranges::find_if(operands, starts_actions);
  const std::string before_then = fmt::format("{}", fmt::join(operands.begin(), then, " "));
  std::vector<std::string> paths = arguments.values("record");
  // A valid position takes priority over a file of the same name.
  if (std::all_of(operands.begin(), then, looks_like_file) &&
      !parse_game_text(invocation.game(), before_then)) {
    paths.insert(paths.end(), operands.begin(), then);
  } else if (!paths.empty()) {
    return invocation.wrong_usage("give a position or --record, not both");
  }

  const auto at = arguments.number("at", 0, 0, max_actions);
  if (!at) return invocation.wrong_usage(at.error().message);
  if (arguments.has("at") && paths.empty()) return invocation.wrong_usage("--at needs --record");

  // A record's warnings go to standard error, and must stay beside its answer.
  PositionRunner runner(invocation, handler, paths.empty() ? writing : Writing::at_once);
  if (!paths.empty()) {
    runner.run_records(paths, {arguments.has("at") ? std::optional(*at) : std::nullopt,
                               fmt::format("{}", fmt::join(then, operands.end(), " "))});
  } else if (!operands.empty()) {
    runner.run_text(fmt::format("{}", fmt::join(operands, " ")));
  } else {
    runner.run_standard_input();
  }
  return runner.finish();
}

}  // namespace slidestop::cli
