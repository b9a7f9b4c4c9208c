#include "commands/questions.hpp"

#include <fmt/format.h>

#include "io/line_reader.hpp"
#include "io/output.hpp"
#include "rules/text.hpp"
#include "storage/record_file.hpp"

namespace slidestop::console {
namespace {

std::string_view before_comment(std::string_view line) {
  return trim(line.substr(0, line.find('#')));
}

Result<std::string> answer_text(Game game, std::string_view text, const Answerer& answerer) {
  auto history = parse_history(game, text);
  if (!history) return history.error();
  return answerer(Record{.history = *std::move(history)});
}

/// Returns the exit status.
int print_answer(const Result<std::string>& answer) {
  if (!print((answer ? *answer : "error: " + answer.error().message) + '\n')) {
    return Invocation::failure({ErrorKind::unavailable, "cannot write the answer"});
  }
  return answer ? 0 : exit_bad_input;
}

int answer_record(Game game, const std::string& file, const Answerer& answerer) {
  const auto loaded = storage::read_record(game, file);
  if (!loaded) return print_answer(loaded.error());
  if (!loaded->problem) return print_answer(answerer(loaded->value));
  print(fmt::format("error: {}; the answer is for the part that is whole ({})\n",
                    loaded->problem->message, counted(loaded->value.history.size(), "action")),
        stderr);
  print_answer(answerer(loaded->value));
  return exit_bad_input;
}

int answer_lines(Game game, const Answerer& answerer) {
  LineReader input(STDIN_FILENO);
  int status = 0;
  while (std::ferror(stdout) == 0) {
    const InputLine line = input.next();
    const std::string_view text = before_comment(line.text);
    if (line.kind == InputLine::Kind::too_long) {
      status =
          print_answer(Error{ErrorKind::out_of_range, "the line is too long: the most is 1 MB"});
    } else if (line.kind != InputLine::Kind::text) {
      break;
    } else if (!text.empty()) {
      status = std::max(status, print_answer(answer_text(game, text, answerer)));
    }
  }
  return status;
}

}  // namespace

int answer_questions(const Invocation& invocation, const Answerer& answerer) {
  const auto& operands = invocation.arguments.operands;
  if (const auto file = invocation.arguments.value("record")) {
    if (!operands.empty()) return invocation.wrong_usage("give a position or --record, not both");
    return answer_record(invocation.game, *file, answerer);
  }
  if (operands.empty()) return answer_lines(invocation.game, answerer);
  std::string text;
  for (const std::string& operand : operands) text += operand + ' ';
  return print_answer(answer_text(invocation.game, before_comment(text), answerer));
}

}  // namespace slidestop::console
