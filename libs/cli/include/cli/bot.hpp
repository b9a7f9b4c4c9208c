#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

#include "rules/game.hpp"

// Another program as a player. assets/docs/bots.md says what it must do.

namespace slidestop::cli {

class Subprocess;

/// "4+11, 6+9, 7+8".
std::string legal_answers(const Position& position);

struct BotOptions {
  std::string command{};    ///< For the shell. Must come from the command line, never a file.
  bool tell_legal = false;  ///< Send what `state` prints, but for `resign`.
  int timeout_ms = 10'000;
  int start_timeout_ms = 60'000;  ///< For loading, which delays a process's first answer.

  /// Optional. Called with each line of the bot's stderr, made safe to print.
  std::function<void(std::string_view)> on_error_line{};
};

/// Whether a line of a bot's stderr comes from the shell that starts it. Such a line may quote the
/// command.
bool is_shell_message(std::string_view line);

/// A shell command that answers each position as `move` does. Only one thread may use it at a time.
/// Destroying it ends its processes.
class Bot {
 public:
  explicit Bot(BotOptions options);
  Bot(const Bot&) = delete;
  Bot& operator=(const Bot&) = delete;
  ~Bot();

  /// Starts the program unless it is running. An error is our failure, never the bot's.
  Result<> start();

  /// Ends the program, which may take a fifth of a second.
  void end();

  /// Starts the program if need be, and waits for a legal action; a roll has no dice. The error is
  /// `illegal_action` for the bot's fault, `unavailable` for ours, and `cancelled` soon after a
  /// stop request. After any error, the next call restarts the program.
  Result<Action> choose(const Position& position, const std::stop_token& stop);

  /// Whether the last `choose` timed out.
  bool has_hung() const { return has_hung_; }

  /// Whether the program has given a legal answer since it last started.
  bool has_answered() const { return has_answered_; }

  /// The last line of the bot's stderr since it started, shortened and safe to print.
  const std::string& last_error_line() const { return last_error_line_; }

  /// Explains an error from `choose` in full sentences, with details that help to debug the bot.
  Phrase explain(const Phrase& name, const Position& position, const Error& error) const;

 private:
  Result<Action> ask(const Position& position, const std::stop_token& stop);
  Error timeout_error();
  void handle_error_line(std::string_view line);

  BotOptions options_;
  bool has_hung_ = false;
  bool has_answered_ = false;
  std::string last_error_line_;
  std::unique_ptr<Subprocess> process_;
};

}  // namespace slidestop::cli
