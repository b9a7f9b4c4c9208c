#include "child.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>

#include "support/programs.hpp"

namespace slidestop::test {

Child::Child(const std::filesystem::path& home, const std::string& command_line) {
  auto input = os::Pipe::open();
  auto output = os::Pipe::open();
  REQUIRE(input);
  REQUIRE(output);
  const std::string script =
      fmt::format("cd \"$HOME\"; PATH='{}':$PATH\n{}", programs_folder(), command_line);
  id_ = fork();
  REQUIRE(id_ >= 0);
  if (id_ == 0) {
    dup2(input->read_end.number(), STDIN_FILENO);
    dup2(output->write_end.number(), STDOUT_FILENO);
    dup2(output->write_end.number(), STDERR_FILENO);
    setenv("HOME", home.c_str(), 1);
    setenv("SLIDESTOP_NETWORK", "loopback", 1);
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME"}) unsetenv(name);
    for (const int number : {SIGHUP, SIGINT, SIGPIPE, SIGTERM}) std::signal(number, SIG_DFL);
    execl("/bin/sh", "sh", "-c", script.c_str(), nullptr);
    _exit(127);
  }
  std::signal(SIGPIPE, SIG_IGN);
  input_ = std::move(input->write_end);
  output_ = std::move(output->read_end);
}

void Child::type(std::string_view text) const { os::write_all(input_.number(), text); }

void Child::wait_for(std::string_view part) {
  while (!has(text_, part)) {
    const bool has_more = read_more();
    REQUIRE_MESSAGE(has_more, text_);
  }
}

void Child::signal(int number) const { kill(id_, number); }

Transcript Child::finish() {
  input_ = os::Descriptor();
  while (read_more()) continue;
  int status = 0;
  waitpid(id_, &status, 0);
  if (WIFEXITED(status)) return {WEXITSTATUS(status), 0, text_};
  return {128 + WTERMSIG(status), WTERMSIG(status), text_};
}

bool Child::read_more() {
  constexpr int timeout_ms = 200'000;
  pollfd ready{output_.number(), POLLIN, 0};
  if (poll(&ready, 1, timeout_ms) == 0) {
    signal(SIGKILL);
    FAIL("It hangs, after: ", text_);
  }
  std::array<char, 4096> block{};
  const auto count = read(output_.number(), block.data(), block.size());
  if (count > 0) text_.append(block.data(), count);
  return count > 0;
}

Transcript Shell::run(const std::string& command_line, std::string_view input) const {
  Child child(home, command_line);
  child.type(input);
  return child.finish();
}

std::string Shell::out(const std::string& command_line, std::string_view input) const {
  const Transcript transcript = run(command_line, input);
  CHECK_MESSAGE(transcript.status == 0, command_line, ": ", transcript.text);
  return transcript.text;
}

void Shell::put_record(const std::string& file, const std::string& setup,
                       const std::string& actions) const {
  put_file(home / file,
           fmt::format("slide-stop record 2\n{}\nactions:\n{}\nend\n", setup, actions));
}

int occurrences(std::string_view text, std::string_view part) {
  int count = 0;
  for (auto at = text.find(part); at != std::string_view::npos; at = text.find(part, at + 1)) {
    ++count;
  }
  return count;
}

}  // namespace slidestop::test
