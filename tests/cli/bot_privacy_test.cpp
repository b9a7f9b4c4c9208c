// A bot's command is never stored, and its standard error never controls the terminal.

#include <fmt/format.h>

#include <array>

#include "child.hpp"

namespace slidestop::test {
namespace {

/// Ways to start a bot, or to fail to, that each hold the word "hidden".
constexpr std::array secret_commands{"KEY=hidden yes 3",
                                     "KEY=hidden.1 sh hidden.sh",
                                     "sh hidden.sh https://ada:hidden@bots.example",
                                     "./hidden",
                                     "sh hidden.sh --level=easy hidden",
                                     "hidden ( hidden"};

struct SecretBots : Shell {
  SecretBots() { put_file(home / "hidden.sh", "while read -r p; do echo 3; done"); }

  /// The names and the contents of all files but the bot.
  std::string stored() const {
    return out("find . -type f ! -path ./hidden.sh -print -exec cat {} +");
  }
};

}  // namespace

TEST_CASE_FIXTURE(SecretBots, "a contest's records, logs, CSV and JSON hold no part of a command") {
  std::string line = "slide5 tournament --games 1 --timeout 100 'Ada= exec:yes 3 #hidden=easy'";
  for (const char* command : secret_commands) line += fmt::format(" 'exec:{}'", command);
  out(fmt::format("{0} --save games --csv >all.csv; {0} --json >all.json", line));
  out("slide5 match exec:./hidden easy --games 1 --json >match.json");
  const std::string text = stored();
  CHECK_FALSE(has(text, "hidden"));
  for (const char* part : {"games/Bot_6.log", "-Ada-vs-Bot.txt", "player: Bot 2, ", ",Bot 3,",
                           R"("name":"Bot 4","player":"exec:")"}) {
    CHECK_HAS(text, part);
  }
  CHECK_HAS(out(line), " Bot 2 (hidden.sh) ");
}

TEST_CASE_FIXTURE(SecretBots, "a game against a bot stores no part of its command") {
  for (const char* command : secret_commands) {
    run(fmt::format("slide5-tui --players 'Ada,exec:{}'", command), "1\n1\n1\n1\n1\n");
    run(fmt::format("slide5-tui --players 'Ada,exec:{}'", command), "2\n");
  }
  CHECK_HAS(out("slide5 stats --json"), R"("Bot")");
  CHECK_HAS(out("slide5-tui --players 'Ada,exec:sh hidden.sh'", "1\n"), "hidden.sh played slot 3");
  const std::string text = stored();
  CHECK_FALSE(has(text, "hidden"));
  CHECK_HAS(text, "player: Bot, blue, bot");
}

TEST_CASE_FIXTURE(Shell, "a bot's standard error is shown and logged without control characters") {
  put_file(home / "bot.sh", R"(printf '\033]0;x\007\302\233\233\tZo\303\253\n' >&2)");
  const std::string match = "slide5 match 'B=exec:sh bot.sh' easy --games 1 --timeout 100";
  const std::string shown = out(match);
  CHECK_HAS(shown, "?]0;x???\tZoë\n");
  CHECK(shown.find_first_of("\033\007\233") == std::string::npos);
  out(match + " --save games");
  CHECK(out("cat games/B.log") == "?]0;x???\tZoë\n");
}

}  // namespace slidestop::test
