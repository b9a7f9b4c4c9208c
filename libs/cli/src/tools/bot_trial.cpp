#include "tools/bot_trial.hpp"

#include "rules/record.hpp"

namespace slidestop::cli {
namespace {

constexpr int trial_tries = 3;

/// Enough for a roll, its pairing and the choice that follows.
constexpr int trial_answers = 3;
constexpr std::size_t max_trial_error_lines = 100;

/// Each try begins a turn later, so that one awkward position does not condemn a bot.
Result<> answer_some(Bot& bot, const Position& start, int turns_before,
                     const std::stop_token& stop) {
  Record game{.history = History(start)};
  while (game.history.turns_ended() < turns_before) {
    if (auto taken = game.take(choices_of(game.history.current()).front()); !taken) return taken;
  }
  for (int answers = 0; answers < trial_answers && !game.is_finished(); ++answers) {
    const auto action = bot.choose(game.history.current(), stop);
    if (!action) return action.error();
    if (is_resignation(*action)) return Error{ErrorKind::illegal_action, "it resigned"};
    if (auto taken = game.take(*action); !taken) return taken;
  }
  return {};
}

}  // namespace

std::optional<FailedTrial> run_trial(BotOptions options, const Position& start,
                                     const std::stop_token& stop) {
  FailedTrial failed{.hangs = true};
  options.on_error_line = [&](std::string_view line) {
    if (failed.error_lines.size() < max_trial_error_lines) failed.error_lines.emplace_back(line);
  };
  for (int tries = 0; tries < trial_tries; ++tries) {
    failed.error_lines.clear();
    Bot bot(options);
    const auto answered = answer_some(bot, start, tries, stop);
    if (answered || answered.error().kind != ErrorKind::illegal_action) return std::nullopt;
    failed.cause = answered.error().message;
    failed.last_output = bot.last_error_line();
    const bool never_loaded = bot.has_hung() && !bot.has_answered();
    failed.hangs = never_loaded || (failed.hangs && bot.has_hung());
    if (never_loaded) break;
  }
  return failed;
}

}  // namespace slidestop::cli
