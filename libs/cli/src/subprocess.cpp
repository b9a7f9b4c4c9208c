#include "subprocess.hpp"

#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <ctime>

#include "os/clock.hpp"
#include "os/portable.hpp"
#include "sys/ioctl.h"

namespace slidestop::cli {
namespace {

/// How often to check for a stop request. Waking on one would cost each bot another pipe.
constexpr int stop_check_ms = 50;

/// More reads than it takes to empty a pipe.
constexpr int max_drain_reads = 64;

/// `streams` become the child's stdin, stdout and stderr; -1 inherits ours. A `group` of 0 starts a
/// new process group.
Result<pid_t> spawn_shell(std::string command, std::array<int, 3> streams, pid_t group) {
  posix_spawn_file_actions_t files;
  int problem = posix_spawn_file_actions_init(&files);
  for (int place = 0; place < std::ssize(streams) && problem == 0; ++place) {
    if (streams.at(place) < 0) continue;
    problem = posix_spawn_file_actions_adddup2(&files, streams.at(place), place);
  }

  // The child would otherwise inherit the signals that we block or ignore.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t signals;
  sigemptyset(&signals);
  posix_spawnattr_setsigmask(&attributes, &signals);
  sigaddset(&signals, SIGPIPE);
  sigaddset(&signals, SIGXFSZ);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  posix_spawnattr_setpgroup(&attributes, group);
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETPGROUP);

  std::string shell(shell_path);
  std::string flag = "-c";
  const std::array<char*, 4> argv{shell.data(), flag.data(), command.data(), nullptr};
  pid_t id = -1;
  if (problem == 0) {
    problem = posix_spawn(&id, shell.c_str(), &files, &attributes, argv.data(), os::environment());
  }
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  if (problem == 0) return id;
  return failure(ErrorKind::unavailable, phrase("cannot start a program: {cause}",
                                                {{"cause", os::describe_errno(problem)}}));
}

}  // namespace

Result<> Subprocess::start(const std::string& command) {
  // If our parent left this signal ignored, the system would discard the child's exit status.
  std::signal(SIGCHLD, SIG_DFL);
  os::become_subreaper();

  auto watchdog_pipe = os::Pipe::open();
  if (!watchdog_pipe) return watchdog_pipe.error();
  auto input = os::Pipe::open();
  if (!input) return input.error();
  auto output = os::Pipe::open();
  if (!output) return output.error();
  auto errors = os::Pipe::open();
  if (!errors) return errors.error();

  // The group leader is a watchdog that reads a pipe that only we hold open. However we exit, it
  // sees EOF and kills the group.
  const auto leader =
      spawn_shell("read -r line; kill -s KILL 0", {watchdog_pipe->read_end.number(), -1, -1}, 0);
  if (!leader) return leader.error();
  group_ = *leader;
  const auto program = spawn_shell(
      command, {input->read_end.number(), output->write_end.number(), errors->write_end.number()},
      group_);
  if (!program) return program.error();

  watchdog_pipe_ = std::move(watchdog_pipe->write_end);
  child_ = *program;
  input_ = std::move(input->write_end);
  input_read_end_ = std::move(input->read_end);
  output_ = std::move(output->read_end);
  errors_ = std::move(errors->read_end);
  input_.set_nonblocking();
  return {};
}

Subprocess::~Subprocess() {
  if (group_ <= 0) return;
  // Closing its stdin tells the child to exit, and it gets a moment to do so.
  input_ = os::Descriptor();
  if (output_) receive(exit_grace_ms, {});
  kill(-group_, SIGKILL);
  while (waitpid(-group_, nullptr, 0) > 0 || errno == EINTR) continue;

  // Drain stderr, whose last lines often say why the child exited.
  output_ = os::Descriptor();
  for (int reads = 0; reads < max_drain_reads && poll_output(0); ++reads) continue;
  error_lines_.end();
  forward_errors();
}

void Subprocess::send(const std::string& line) {
  const std::string text = line + '\n';
  if (write(input_.number(), text.data(), text.size()) > 0) sent_bytes_ += text.size();
}

BotReply Subprocess::receive(int timeout_ms, const std::stop_token& stop) {
  const std::int64_t deadline = os::steady_milliseconds() + timeout_ms;
  bool is_past_deadline = false;
  while (!stop.stop_requested()) {
    if (auto line = output_lines_.next()) {
      return {line->too_long ? BotReply::Kind::too_long : BotReply::Kind::text,
              std::move(line->text)};
    }
    if (output_lines_.has_ended()) return {BotReply::Kind::ended};
    if (is_past_deadline) return {BotReply::Kind::timed_out};
    // We may have been the one delayed, as by Ctrl-Z, so poll once more after the deadline.
    const std::int64_t left = deadline - os::steady_milliseconds();
    is_past_deadline = left < 0;
    if (poll_output(static_cast<int>(std::clamp<std::int64_t>(left + 1, 0, stop_check_ms))))
      continue;
    // A child that exits with 0 may be a launcher, which has left another process to answer.
    if (wait_status(0).value_or(0) != 0 && !poll_output(0)) return {BotReply::Kind::ended};
  }
  return {BotReply::Kind::stopped};
}

std::optional<InputLine> Subprocess::waiting_line() {
  poll_output(0);
  return output_lines_.next();
}

std::size_t Subprocess::unread_bytes() const {
  int bytes = 0;
  ioctl(input_read_end_.number(), FIONREAD, &bytes);
  return static_cast<std::size_t>(bytes);
}

std::optional<int> Subprocess::wait_status(int timeout_ms) {
  const std::int64_t deadline = os::steady_milliseconds() + timeout_ms;
  while (!wait_status_) {
    if (int status = 0; waitpid(child_, &status, WNOHANG) == child_) wait_status_ = status;
    if (wait_status_ || os::steady_milliseconds() >= deadline) break;
    poll(nullptr, 0, 1);
  }
  return wait_status_;
}

bool Subprocess::poll_output(int milliseconds) {
  std::array<pollfd, 2> watched{{{output_.number(), POLLIN, 0}, {errors_.number(), POLLIN, 0}}};
  if (poll(watched.data(), watched.size(), milliseconds) <= 0) return false;
  if (watched[0].revents != 0) os::read_into(output_lines_, output_.number());
  if (watched[1].revents != 0) {
    os::read_into(error_lines_, errors_.number());
    if (error_lines_.has_ended()) errors_ = os::Descriptor();
    forward_errors();
  }
  return true;
}

void Subprocess::forward_errors() {
  while (const auto line = error_lines_.next()) {
    on_error_line_(line->too_long ? "(a line of more than 1 MB is left out)" : line->text);
  }
}

}  // namespace slidestop::cli
