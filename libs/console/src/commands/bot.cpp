#include "commands/bot.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "io/subprocess.hpp"
#include "rules/text.hpp"

namespace slidestop::console {
namespace {

/// Waiting out the timeout in every game of a long match would take hours.
constexpr int most_hangs_in_a_row = 3;

Error forfeit(std::string cause) { return {ErrorKind::illegal_action, std::move(cause)}; }

Result<Action> legal_answer(const Position& position, std::string_view text) {
  const auto action = parse_action(game_of(position), text);
  const auto legal = legal_actions(position);
  if (action && std::ranges::find(legal, *action) != legal.end()) return *action;
  return forfeit(fmt::format("it answered {}, which is not legal", quote(text)));
}

class Bot final : public Contestant {
 public:
  Bot(std::string command, std::chrono::milliseconds timeout)
      : command_(std::move(command)), timeout_(timeout) {}

  void start_game() override {
    if (!std::exchange(hung_this_game_, false) && !is_given_up()) hangs_in_a_row_ = 0;
  }

  Result<Action> choose(const History& history, std::uint64_t,
                        const std::stop_token& stop) override {
    if (is_given_up()) {
      return forfeit(fmt::format("it hung in {} games in a row, and was not asked again",
                                 most_hangs_in_a_row));
    }
    auto action = ask(history.current(), stop);
    if (!action) process_.reset();
    return action;
  }

 private:
  bool is_given_up() const { return hangs_in_a_row_ == most_hangs_in_a_row; }

  Result<Action> ask(const Position& position, const std::stop_token& stop) {
    if (!process_) process_.emplace(command_);
    process_->send(to_string(position));
    const InputLine line = process_->output().next(stop, LineReader::Clock::now() + timeout_);
    switch (line.kind) {
      case InputLine::Kind::text: return legal_answer(position, line.text);
      case InputLine::Kind::too_long: return forfeit("its answer never ended");
      case InputLine::Kind::ended: return forfeit("it ended without answering");
      case InputLine::Kind::stopped: return Error{ErrorKind::cancelled, "the match was stopped"};
      case InputLine::Kind::timed_out: break;
    }
    hung_this_game_ = true;
    ++hangs_in_a_row_;
    return forfeit(fmt::format("it gave no answer in {:g} s (does it flush its output?)",
                               std::chrono::duration<double>(timeout_).count()));
  }

  std::string command_;
  std::chrono::milliseconds timeout_;
  std::optional<Subprocess> process_;
  bool hung_this_game_ = false;
  int hangs_in_a_row_ = 0;
};

}  // namespace

Entrant bot_entrant(const std::string& command, std::chrono::milliseconds timeout) {
  return [=] { return std::make_unique<Bot>(command, timeout); };
}

}  // namespace slidestop::console
