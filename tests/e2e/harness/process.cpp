#include "process.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <fstream>
#include <system_error>

namespace slidestop::e2e {
namespace {

using os::Descriptor;

void require(bool worked, const std::string& what, int code = errno) {
  if (!worked) throw std::system_error(code, std::generic_category(), what);
}

std::vector<char*> pointers_to(std::vector<std::string>& texts) {
  std::vector<char*> pointers(texts.size() + 1);
  std::ranges::transform(texts, pointers.begin(), [](std::string& text) { return text.data(); });
  return pointers;
}

pid_t spawn(CommandLine command, const char* terminal, int error_pipe) {
  posix_spawn_file_actions_t actions{};
  posix_spawn_file_actions_init(&actions);
  const int flags = O_RDWR | (command.controls_terminal ? 0 : O_NOCTTY);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, terminal, flags, 0);
  posix_spawn_file_actions_adddup2(&actions, STDIN_FILENO, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, error_pipe, STDERR_FILENO);
  posix_spawn_file_actions_addchdir_np(&actions, command.folder.c_str());

  // Reset the signals to their defaults, in case the test runner ignores some.
  posix_spawnattr_t attributes{};
  posix_spawnattr_init(&attributes);
  sigset_t all{};
  sigfillset(&all);
  posix_spawnattr_setsigdefault(&attributes, &all);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF);

  std::vector<std::string> environment;
  for (const auto& [name, value] : command.environment) {
    environment.push_back((name + "=").append(value));
  }
  pid_t id = 0;
  const int code = posix_spawn(&id, command.words[0].c_str(), &actions, &attributes,
                               pointers_to(command.words).data(), pointers_to(environment).data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  require(code == 0, command.words[0], code);
  return id;
}

std::string read_some(const Descriptor& source) {
  std::array<char, 4096> block{};
  const auto count = read(source.number(), block.data(), block.size());
  return {block.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0))};
}

}  // namespace

double busy_milliseconds(const std::filesystem::path& thread) {
  double nanoseconds = 0;
  std::ifstream(thread / "schedstat") >> nanoseconds;
  return nanoseconds / 1e6;
}

Process::Process(const CommandLine& command)
    : master_(posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC)) {
  require(master_ && unlockpt(master_.number()) == 0, "pseudo-terminal");
  const char* const terminal = ptsname(master_.number());
  slave_ = Descriptor(open(terminal, O_RDWR | O_NOCTTY | O_CLOEXEC));
  tcgetattr(slave_.number(), &original_modes_);
  resize(command.size);

  const rlimit no_core_files{};
  setrlimit(RLIMIT_CORE, &no_core_files);
  std::array<int, 2> ends{};
  require(pipe2(ends.data(), O_CLOEXEC) == 0, "pipe");
  error_pipe_ = Descriptor(ends[0]);
  started_at_ = Clock::now();
  id_ = spawn(command, terminal, Descriptor(ends[1]).number());
}

Process::~Process() {
  if (status_) return;
  signal(SIGKILL);
  waitpid(id_, nullptr, 0);
}

void Process::type(std::string_view bytes) const {
  require(write(master_.number(), bytes.data(), bytes.size()) == std::ssize(bytes), "typing");
}

void Process::resize(Size size) const {
  const winsize window{static_cast<unsigned short>(size.rows),
                       static_cast<unsigned short>(size.columns), 0, 0};
  ioctl(master_.number(), TIOCSWINSZ, &window);
}

void Process::signal(int number) const {
  if (!status_) kill(id_, number);
}

void Process::hang_up() { master_ = Descriptor(); }

void Process::block_output() const { tcflow(slave_.number(), TCOOFF); }

std::optional<std::string> Process::read(Clock::time_point deadline) {
  while (true) {
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
    const int timeout = has_ended() ? 0 : std::max(0, static_cast<int>(left.count()));
    std::array<pollfd, 2> sources{
        {{master_.number(), POLLIN, 0}, {error_pipe_.number(), POLLIN, 0}}};
    if (poll(sources.data(), sources.size(), timeout) == 0) return std::nullopt;
    if (sources[0].revents != 0) return read_some(master_);
    if (sources[1].revents == 0) continue;
    const std::string text = read_some(error_pipe_);
    errors_ += text;
    if (text.empty()) error_pipe_ = Descriptor();
  }
}

bool Process::has_read_its_input() const {
  pollfd input{slave_.number(), POLLIN, 0};
  return poll(&input, 1, 0) == 0;
}

std::string Process::unread_input() const { return read_some(slave_); }

std::vector<std::filesystem::path> Process::threads() const {
  const std::filesystem::directory_iterator folder(fmt::format("/proc/{}/task", id_));
  return {begin(folder), end(folder)};
}

int Process::wait() {
  if (status_) return *status_;
  for (const auto deadline = Clock::now() + wait_timeout; read(deadline);) continue;
  if (!has_ended()) signal(SIGKILL);
  int status = 0;
  waitpid(id_, &status, 0);
  return status_.emplace(WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status));
}

termios Process::modes() const {
  termios now{};
  tcgetattr(slave_.number(), &now);
  return now;
}

bool Process::has_original_modes() const {
  const termios now = modes();
  return now.c_iflag == original_modes_.c_iflag && now.c_oflag == original_modes_.c_oflag &&
         now.c_lflag == original_modes_.c_lflag &&
         std::ranges::equal(now.c_cc, original_modes_.c_cc);
}

}  // namespace slidestop::e2e
