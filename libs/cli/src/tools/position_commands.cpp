#include "cli/tools/position_commands.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>

#include "base/line_buffer.hpp"
#include "base/text.hpp"
#include "os/clock.hpp"
#include "os/portable.hpp"
#include "tools/json.hpp"
#include "tools/records.hpp"

namespace slidestop::cli {
namespace {

/// Strips a comment, and what `state` prints after a position. That lets `move` act as a bot under
/// --tell-legal.
std::string_view position_part(std::string_view line) {
  const std::string_view text = trim(line.substr(0, line.find('#')));
  const std::size_t state_part = text.find(" ; ");
  return text.find('=', state_part) == std::string_view::npos ? text : text.substr(0, state_part);
}

bool starts_actions(const std::string& operand) {
  const auto parts = words(operand);
  return !parts.empty() && lower_case(parts.front()) == "then";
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
  if (variation.actions.empty()) return record;
  const std::string_view actions = trim(variation.actions).substr(std::string_view("then").size());
  const auto history = parse_history(
      record.history.game(),
      fmt::format("{}{} {}", to_string(record.history), kept == 0 ? " then" : "", actions));
  if (!history) return history.error();
  record.history = *history;
  return record;
}

/// Runs the handler on each position, prints the results, and tracks the exit status.
class PositionRunner {
 public:
  PositionRunner(const Invocation& invocation, const PositionHandler& handler, Writing writing)
      : invocation_(invocation), handler_(handler), writing_(writing) {}

  void run_text(std::string_view text) {
    auto history = parse_history(invocation_.game(), text);
    print_answer(history ? handler_({Record{.history = *std::move(history)}}) : history.error());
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
    LineBuffer input;
    while (!write_error_) {
      if (const auto line = input.next()) {
        run_line(*line);
      } else if (input.has_ended()) {
        return;
      } else if (!unwritten_.empty()) {
        flush();
      } else {
        pollfd ready{STDIN_FILENO, POLLIN, 0};
        os::poll_device(ready, -1);
        os::read_into(input, STDIN_FILENO);
      }
    }
  }

  Exit finish() {
    flush();
    return write_error_ ? error_exit(*write_error_) : Exit{status_};
  }

 private:
  void run_line(const InputLine& line) {
    if (line.too_long) {
      return print_answer(Error{ErrorKind::out_of_range, "the line is too long: the most is 1 MB"});
    }
    if (const auto text = position_part(line.text); !text.empty()) run_text(text);
  }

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
      !parse_position(invocation.game(), before_then)) {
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
    runner.run_text(position_part(fmt::format("{}", fmt::join(operands, " "))));
  } else {
    runner.run_standard_input();
  }
  return runner.finish();
}

}  // namespace slidestop::cli
