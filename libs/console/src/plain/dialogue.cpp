#include "plain/dialogue.hpp"

#include <condition_variable>
#include <mutex>

#include "io/output.hpp"
#include "rules/text.hpp"

namespace slidestop::console {

Dialogue::Dialogue(std::stop_token stop, bool pauses)
    : stop_(std::move(stop)),
      echoes_(isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0),
      pauses_(pauses && echoes_) {}

void Dialogue::say(std::string_view text) {
  if (!text.empty() && !print(std::string(text) + '\n')) end();
}

std::optional<std::string> Dialogue::ask(std::string_view question) {
  while (!is_over() && print(std::string(question) + (echoes_ ? ' ' : '\n'))) {
    const InputLine line = input_.next(stop_);
    if (line.kind == InputLine::Kind::text) return std::string(trim(line.text));
    if (line.kind == InputLine::Kind::too_long) {
      say("That line is too long.");
      continue;
    }
    if (echoes_) print("\n");
    break;
  }
  end();
  return std::nullopt;
}

bool Dialogue::confirm(std::string_view question) {
  const std::string answer = lower_case(ask(std::string(question) + " Type Y or N:").value_or(""));
  return answer == "y" || answer == "yes";
}

void Dialogue::pause(std::chrono::milliseconds length) const {
  if (!pauses_) return;
  std::mutex mutex;
  std::unique_lock lock(mutex);
  std::condition_variable_any().wait_for(lock, stop_, length, [] { return false; });
}

}  // namespace slidestop::console
