#include "cli/bot.hpp"

#include "cli/bot_command.hpp"
#include "fmt/format.h"
#include "rules/history.hpp"
#include "storage/sandbox.hpp"

namespace slidestop::cli {
namespace {

constexpr int long_enough_ms = 100'000;

Position climb_at(std::string_view text) { return parse_history(Game::cantstop, text)->current(); }

BotOptions running(const std::string& command) {
  return {.command = command, .timeout_ms = long_enough_ms, .start_timeout_ms = long_enough_ms};
}

}  // namespace

TEST_CASE_FIXTURE(test::Sandbox, "a file's path ends a command unquoted, and labels the bot") {
  for (const std::string name : {"Mary Ann.sh", "O'Neil.sh", "$(exit) \"*\\.sh", "Zoë;.sh"}) {
    test::put_file(home / name, "echo roll");
    const BotArgument bot = parse_bot("A=b=exec:KEY=a.b sh -e " + (home / name).string()).value();
    CHECK(bot.name == "A=b");
    CHECK(Bot(running(bot.command)).choose(climb_at("start"), {}));
    CHECK(program_label(bot.command) == name);
  }
  CHECK(program_label(fmt::format("sh \"{}/Mary Ann.sh\" -x", home.string())) == "Mary Ann.sh");
  CHECK(program_label("KEY=a.b bin/bot https://a:b@c.example") == "bot");
  CHECK(program_label("\x1b[2J").empty());
  CHECK_FALSE(parse_bot("Ada=easy"));
}

TEST_CASE("a bot is sent the position, or with tell_legal what `state` prints") {
  const Position position = climb_at("start then roll:1536");
  for (const bool tell_legal : {false, true}) {
    std::vector<std::string> error_lines;
    BotOptions options = running("while read -r p; do echo \"$p\" >&2; echo ' 9+6'; done");
    options.tell_legal = tell_legal;
    options.on_error_line = [&](std::string_view line) { error_lines.emplace_back(line); };
    Bot bot(options);
    CHECK(to_string(*bot.choose(position, {})) == "6+9");
    bot.end();
    CHECK(error_lines == std::vector{tell_legal ? state_line(position) : to_string(position)});
  }
}

TEST_CASE("a double with one square left may be answered in either spelling") {
  for (const std::string answer : {"7", "7+7"}) {
    Bot bot(running("echo " + answer));
    CHECK(to_string(*bot.choose(climb_at("start towers=7:12 dice=3434"), {})) == "7");
  }
  CHECK_FALSE(Bot(running("echo 7")).choose(climb_at("start dice=3434"), {}));
}

TEST_CASE("a bot that misbehaves is to blame, and is told the legal answers and its last words") {
  const Position position = climb_at("start then roll:1536");
  const std::vector<std::pair<std::string, std::string>> cases{
      {"yes roll:6666", "it answered 'roll:6666', which is not legal"},
      {R"(printf '\033[2J\n')", "it answered '?[2J', which is not legal"},
      {R"(yes | tr -d '\n')", "its answer never ended"},
      {"exit 3", "it ended without answering (exit status 3)"},
      {"sleep 600 & exit 4", "it ended without answering (exit status 4)"},
      {"kill -s KILL $$", "it ended without answering (killed by signal 9, SIGKILL)"},
      {"sh -c 'kill -s TERM $$'; exit",
       "it ended without answering (killed by signal 15, SIGTERM)"},
      {"exec >&-; sleep 600", "it closed its output without answering"},
      {"/dev/null", "it ended without answering (exit status 126: the program cannot be run)"},
      {"/no/such/bot", "it ended without answering (exit status 127: the program was not found)"}};
  for (const auto& example : cases) {
    const Error error = Bot(running(example.first)).choose(position, {}).error();
    CHECK(error.kind == ErrorKind::illegal_action);
    CHECK(error.message == example.second);
  }
  Bot bot(running(R"(printf 'one\n\033[2Jtwo' >&2)"));
  const Error error = bot.choose(position, {}).error();
  CHECK(bot.explain(verbatim("B"), position, error).english() ==
        "B cannot play on: it ended without answering (exit status 0). The legal answers were "
        "4+11, 6+9, 7+8. "
        "The last thing that it wrote was: ?[2Jtwo");
}

TEST_CASE("a flood on stderr neither blocks an answer nor outlasts the timeout") {
  CHECK(Bot(running("yes note | head -n 100000 >&2; echo roll")).choose(climb_at("start"), {}));
  Bot endless({.command = "yes note >&2", .start_timeout_ms = 20});
  CHECK_HAS(endless.choose(climb_at("start"), {}).error().message, "still loading after 0.02 s");
  CHECK(endless.has_hung());
}

TEST_CASE("a bot is never offered resign") {
  BotOptions options = running("read -r p; echo \"${p##*[=,]}\"");
  options.tell_legal = true;
  CHECK(to_string(*Bot(options).choose(climb_at("start"), {})) == "stop");
}

TEST_CASE("loading has its own time limit, whenever the program starts") {
  BotOptions options = running("sleep 0.05; read -r p; echo roll; cat >/dev/null");
  options.timeout_ms = 1;
  Bot bot(options);
  for (int starts = 0; starts < 2; ++starts) {
    CHECK(bot.choose(climb_at("start"), {}));
    CHECK(bot.choose(climb_at("start"), {}).error().message == "it gave no answer in 0.001 s");
  }
}

TEST_CASE("a bot that answers twice is out of step, but one that never reads is not") {
  Bot twice(running(R"(while read -r p; do printf 'roll\nstop\n'; done)"));
  CHECK(twice.choose(climb_at("start"), {}));
  CHECK(twice.choose(climb_at("start"), {}).error().message ==
        "it is out of step: it wrote 'stop' before it was asked");
  Bot deaf(running("yes roll"));
  for (int answers = 0; answers < 3; ++answers) CHECK(deaf.choose(climb_at("start"), {}));
}

TEST_CASE("waiting for a bot ends on request") {
  BotOptions options = running("echo thinking >&2; cat >/dev/null");
  std::stop_source stop;
  options.on_error_line = [&](std::string_view) { stop.request_stop(); };
  CHECK(Bot(options).choose(climb_at("start"), stop.get_token()).error().kind ==
        ErrorKind::cancelled);
}

}  // namespace slidestop::cli
