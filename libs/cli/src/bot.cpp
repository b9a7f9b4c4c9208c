#include "cli/bot.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <utility>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "fmt/format.h"
#include "subprocess.hpp"
#include "sys/wait.h"

namespace slidestop::cli {
namespace {

Error forfeit(const Phrase& cause) { return failure(ErrorKind::illegal_action, cause); }

Result<Action> legal_answer(const Position& position, std::string_view text) {
  if (const auto written = parse_action(game_of(position), text)) {
    const Action action = as_meant(position, *written);
    const auto legal = legal_actions(position);
    if (std::find(legal.begin(), legal.end(), action) != legal.end()) return action;
  }
  return forfeit(phrase("it answered {text}, which is not legal", {{"text", quote(text)}}));
}

/// `resign` is left out, because it forfeits the game.
std::string question(const Position& position, bool tell_legal) {
  if (!tell_legal) return to_string(position);
  constexpr std::string_view resign = ",resign";
  std::string line = state_line(position);
  if (line.ends_with(resign)) line.resize(line.size() - resign.size());
  return line;
}

Error out_of_step(std::string_view text) {
  return forfeit(
      phrase("it is out of step: it wrote {text} before it was asked", {{"text", quote(text)}}));
}

/// Empty for a signal that a program is unlikely to die of.
std::string_view fatal_signal_name(int number) {
  constexpr std::array<std::pair<int, std::string_view>, 8> names{{{SIGABRT, "SIGABRT"},
                                                                   {SIGBUS, "SIGBUS"},
                                                                   {SIGFPE, "SIGFPE"},
                                                                   {SIGILL, "SIGILL"},
                                                                   {SIGKILL, "SIGKILL"},
                                                                   {SIGSEGV, "SIGSEGV"},
                                                                   {SIGTERM, "SIGTERM"},
                                                                   {SIGXCPU, "SIGXCPU"}}};
  for (const auto& [known, name] : names) {
    if (known == number) return name;
  }
  return {};
}

Phrase describe_ending(int wait_status) {
  const int status = WEXITSTATUS(wait_status);
  // The shell turns its command's death by a signal into an exit status.
  const int number = WIFSIGNALED(wait_status) ? WTERMSIG(wait_status) : status - 128;
  const std::string_view name = fatal_signal_name(number);
  if (WIFSIGNALED(wait_status) || !name.empty()) {
    const std::string signal = fmt::format("{}{}{}", number, name.empty() ? "" : ", ", name);
    return phrase("killed by signal {signal}", {{"signal", signal}});
  }
  if (status == 126) return phrase("exit status 126: the program cannot be run");
  if (status == 127) return phrase("exit status 127: the program was not found");
  return phrase("exit status {status}", {{"status", status}});
}

Error ended(std::optional<int> wait_status) {
  if (!wait_status) return forfeit(phrase("it closed its output without answering"));
  return forfeit(
      phrase("it ended without answering ({ending})", {{"ending", describe_ending(*wait_status)}}));
}

/// With no more decimal places than it needs.
Phrase seconds_of(int milliseconds) {
  int places = 3;
  for (int rest = milliseconds; places > 0 && rest % 10 == 0; rest /= 10) --places;
  return decimal(milliseconds / 1000.0, places);
}

/// Tabs stay, since stack traces are indented with them.
std::string printable_line(std::string_view line) {
  std::vector<std::string> cells;
  for (const std::string_view cell : split(line, '\t')) cells.push_back(printable(cell));
  return fmt::format("{}", fmt::join(cells, "\t"));
}

}  // namespace

bool is_shell_message(std::string_view line) {
  return line.starts_with(shell_path) && line.substr(shell_path.size()).starts_with(": ");
}

std::string legal_answers(const Position& position) {
  std::vector<std::string> answers;
  for (const Action& action : choices_of(position)) answers.push_back(to_string(action));
  return joined(answers);
}

Bot::Bot(BotOptions options) : options_(std::move(options)) {}

Bot::~Bot() { end(); }

Result<> Bot::start() {
  if (process_) return {};
  has_answered_ = false;
  last_error_line_.clear();
  auto process =
      std::make_unique<Subprocess>([this](std::string_view line) { handle_error_line(line); });
  auto started = process->start(options_.command);
  if (started) process_ = std::move(process);
  return started;
}

void Bot::end() { process_.reset(); }

Result<Action> Bot::choose(const Position& position, const std::stop_token& stop) {
  has_hung_ = false;
  if (const auto started = start(); !started) return started.error();
  auto action = ask(position, stop);
  if (action) {
    has_answered_ = true;
  } else {
    end();
  }
  return action;
}

Phrase Bot::explain(const Phrase& name, const Position& position, const Error& error) const {
  Phrase words =
      phrase("{name} cannot play on: {cause}.", {{"name", name}, {"cause", error.why()}});
  if (error.kind != ErrorKind::illegal_action) return words;
  words += phrase("The legal answers were {answers}.", {{"answers", legal_answers(position)}});
  if (last_error_line_.empty()) return words;
  return words + phrase("The last thing that it wrote was: {text}", {{"text", last_error_line_}});
}

Result<Action> Bot::ask(const Position& position, const std::stop_token& stop) {
  // A bot that never reads, such as `yes 3`, has no questions to keep in step with.
  const bool reads = process_->has_read_input();
  if (const auto early = reads ? process_->waiting_line() : std::nullopt) {
    return out_of_step(early->text);
  }
  const std::string line = question(position, options_.tell_legal);
  process_->send(line);
  BotReply reply =
      process_->receive(has_answered_ ? options_.timeout_ms : options_.start_timeout_ms, stop);
  // Reading does not prove that a bot has loaded, since a wrapper such as ssh reads at once. But it
  // may have only just begun to think.
  if (reply.kind == BotReply::Kind::timed_out && !has_answered_ && process_->has_read_input()) {
    reply = process_->receive(options_.timeout_ms, stop);
  }
  switch (reply.kind) {
    case BotReply::Kind::text: break;
    case BotReply::Kind::too_long: return forfeit(phrase("its answer never ended"));
    case BotReply::Kind::ended: return ended(process_->wait_status(exit_grace_ms));
    case BotReply::Kind::stopped: return failure(ErrorKind::cancelled, phrase("it was stopped"));
    case BotReply::Kind::timed_out: has_hung_ = true; return timeout_error();
  }
  if (reads && process_->unread_bytes() > line.size()) return out_of_step(reply.text);
  return legal_answer(position, reply.text);
}

Error Bot::timeout_error() {
  if (const auto status = process_->wait_status(0)) return ended(status);
  if (has_answered_) {
    return forfeit(
        phrase("it gave no answer in {seconds} s", {{"seconds", seconds_of(options_.timeout_ms)}}));
  }
  if (!process_->has_read_input()) {
    return forfeit(phrase("it was still loading after {seconds} s, and had read no position",
                          {{"seconds", seconds_of(options_.start_timeout_ms)}}));
  }
  return forfeit(
      phrase("it gave no answer in {seconds} s (does it flush its output?)",
             {{"seconds", seconds_of(options_.start_timeout_ms + options_.timeout_ms)}}));
}

void Bot::handle_error_line(std::string_view line) {
  constexpr std::size_t max_bytes_shown = 200;
  if (options_.on_error_line) options_.on_error_line(printable_line(line));
  if (!trim(line).empty()) last_error_line_ = printable(trim(line).substr(0, max_bytes_shown));
}

}  // namespace slidestop::cli
