#pragma once

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <functional>
#include <iostream>

#include "console/commands.hpp"
#include "console/plain.hpp"
#include "storage/descriptor.hpp"
#include "storage/sandbox.hpp"

namespace slidestop::test {

using Words = std::vector<std::string>;

struct Transcript {
  int status = 0;      ///< As a shell has it.
  std::string text{};  ///< Standard output and error together.
};

/// A program's main function in a process of its own, with pipes to it and its own home folder.
class Child {
 public:
  Child(const std::filesystem::path& home, const std::function<int()>& main) {
    std::array<int, 2> input{};
    std::array<int, 2> output{};
    REQUIRE((pipe2(input.data(), O_CLOEXEC) == 0 && pipe2(output.data(), O_CLOEXEC) == 0));
    std::cout.flush();
    id_ = fork();
    REQUIRE(id_ >= 0);
    if (id_ == 0) {
      dup2(input[0], STDIN_FILENO);
      dup2(output[1], STDOUT_FILENO);
      dup2(output[1], STDERR_FILENO);
      close(input[1]);
      setenv("HOME", home.c_str(), 1);
      for (const char* name : {"XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME"})
        unsetenv(name);
      for (const int number : {SIGHUP, SIGPIPE, SIGTERM}) std::signal(number, SIG_DFL);
      alarm(60);  // A program that hangs fails its test.
      _exit(main());
    }
    std::signal(SIGPIPE, SIG_IGN);
    close(input[0]);
    close(output[1]);
    input_ = storage::Descriptor(input[1]);
    output_ = storage::Descriptor(output[0]);
  }

  /// False if the program ended without reading it.
  bool type(std::string_view text) const {
    return write(input_.number(), text.data(), text.size()) == std::ssize(text);
  }

  void wait_for(std::string_view part) {
    while (!has(text_, part)) REQUIRE_MESSAGE(read_more(), text_);
  }

  void signal(int number) const { kill(id_, number); }

  /// Waits until it and everything that shares its output have ended.
  Transcript finish() {
    while (read_more()) continue;
    int status = 0;
    waitpid(id_, &status, 0);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), text_};
  }

  Transcript finish_with(std::string_view input) {
    type(input);
    input_ = storage::Descriptor();
    return finish();
  }

 private:
  bool read_more() {
    std::array<char, 4096> block{};
    const auto count = read(output_.number(), block.data(), block.size());
    if (count > 0) text_.append(block.data(), count);
    return count > 0;
  }

  pid_t id_ = -1;
  storage::Descriptor input_;
  storage::Descriptor output_;
  std::string text_;
};

struct ConsoleFixture : Sandbox {
  Child start_command(Game game, const Words& arguments) const {
    return {home, [&] { return console::run_command(game, arguments); }};
  }
  Transcript command(Game game, const Words& arguments, std::string_view input = "") const {
    return start_command(game, arguments).finish_with(input);
  }

  Child start_plain(Game game, const Words& arguments) const {
    const auto flags = std::get<console::Flags>(console::parse_flags(game, arguments));
    return {home, [&] { return console::run_plain(flags); }};
  }
  std::string plain(Game game, const Words& arguments, std::string_view input) const {
    const Transcript transcript = start_plain(game, arguments).finish_with(input);
    CHECK_MESSAGE(transcript.status == 0, transcript.text);
    return transcript.text;
  }

  Record saved_game(Game game) const {
    const storage::Archive archive(folders, game);
    return archive.open(archive.list().at(0).path)->record;
  }

  /// In the notation, without the start.
  std::string saved_actions(Game game) const {
    const Record record = saved_game(game);
    std::string text;
    for (const Action& action : record.history.actions()) text += to_string(action) + ' ';
    return text.substr(0, text.size() - 1);
  }
};

inline int occurrences(std::string_view text, std::string_view part) {
  int count = 0;
  for (auto at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1))
    ++count;
  return count;
}

}  // namespace slidestop::test
