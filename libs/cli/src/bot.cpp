#include "cli/bot.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "subprocess.hpp"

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
  if (!action) end();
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
  process_->send(options_.tell_legal ? state_line(position) : to_string(position));
  const BotReply reply = process_->receive(options_.timeout_ms, stop);
  switch (reply.kind) {
    case BotReply::Kind::text: return legal_answer(position, reply.text);
    case BotReply::Kind::too_long: return forfeit(phrase("its answer never ended"));
    case BotReply::Kind::ended: return forfeit(phrase("it ended without answering"));
    case BotReply::Kind::stopped: return failure(ErrorKind::cancelled, phrase("it was stopped"));
    case BotReply::Kind::timed_out: break;
  }
  has_hung_ = true;
  return forfeit(phrase("it gave no answer in {seconds} s (does it flush its output?)",
                        {{"seconds", seconds_of(options_.timeout_ms)}}));
}

void Bot::handle_error_line(std::string_view line) {
  constexpr std::size_t max_bytes_shown = 200;
  if (options_.on_error_line) options_.on_error_line(printable_line(line));
  if (!trim(line).empty()) last_error_line_ = printable(trim(line).substr(0, max_bytes_shown));
}

}  // namespace slidestop::cli
