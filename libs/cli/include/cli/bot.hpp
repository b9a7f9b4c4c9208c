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

/// What follows `exec:`, or nothing if the text names some other kind of player.
std::optional<std::string> bot_command(std::string_view player);

/// A valid name for a seat, from the program that a command runs: "ada.py".
std::string bot_name(std::string_view command);

/// "4+11, 6+9, 7+8".
std::string legal_answers(const Position& position);

struct BotOptions {
  std::string command{};    ///< For the shell. It must come from the command line, never a file.
  bool tell_legal = false;  ///< It is sent what `state` prints, and not only the position.
  int timeout_ms = 10'000;

  /// It writes to our own standard error. Otherwise nothing that it writes there reaches a screen.
  bool inherits_stderr = false;

  /// Given each line of a standard error that is not shared. It may be empty.
  std::function<void(std::string_view)> on_error_line{};
};

/// A shell command that answers each position as `move` does. It serves one thread at a time, and
/// its processes end when it does.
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
  /// `illegal_action` if the bot is to blame, `cancelled` soon after a stop is requested, and
  /// `unavailable` if we are to blame. After any error the program is started afresh.
  Result<Action> choose(const Position& position, const std::stop_token& stop);

  /// Whether the last answer never came in time.
  bool has_hung() const { return has_hung_; }

  /// The last line of its standard error since it was started, shortened and safe to print.
  const std::string& last_error_line() const { return last_error_line_; }

  /// Whole sentences for a player on an error of `choose`, with what helps to mend the bot.
  Phrase explain(const Phrase& name, const Position& position, const Error& error) const;

 private:
  Result<Action> ask(const Position& position, const std::stop_token& stop);
  void handle_error_line(std::string_view line);

  BotOptions options_;
  bool has_hung_ = false;
  std::string last_error_line_;
  std::unique_ptr<Subprocess> process_;
};

}  // namespace slidestop::cli
