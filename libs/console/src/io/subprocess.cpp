#include "io/subprocess.hpp"

#include <spawn.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include <cerrno>
#include <csignal>

namespace slidestop::console {
namespace {

/// Returns its id, or -1. Group 0 is a new one.
pid_t spawn_shell(std::string command, int input, int output, pid_t group) {
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);

  // It would otherwise inherit the signals that we block or ignore.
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

  std::string shell = "/bin/sh";
  std::string flag = "-c";
  const std::array<char*, 4> argv{shell.data(), flag.data(), command.data(), nullptr};
  pid_t id = -1;
  const int failed = posix_spawn(&id, shell.c_str(), &files, &attributes, argv.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  return failed != 0 ? -1 : id;
}

}  // namespace

Subprocess::Subprocess(const std::string& command) : reader_(output_.read_end.number()) {
  // The command's own children become ours when it dies, so that we can wait for them too.
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  // The group's leader waits on a pipe that only we hold. However we end, it then ends the group.
  group_ =
      spawn_shell("read -r line; kill -s KILL 0", lifeline_.read_end.number(), STDERR_FILENO, 0);
  if (group_ > 0)
    spawn_shell(command, input_.read_end.number(), output_.write_end.number(), group_);
  lifeline_.read_end = storage::Descriptor();
  input_.read_end = storage::Descriptor();
  output_.write_end = storage::Descriptor();
  fcntl(input_.write_end.number(), F_SETFL, O_NONBLOCK);
}

Subprocess::~Subprocess() {
  if (group_ <= 0) return;
  // The end of its input tells it to finish, and it gets a moment to do so.
  input_.write_end = storage::Descriptor();
  reader_.next({}, LineReader::Clock::now() + std::chrono::milliseconds(200));
  kill(-group_, SIGKILL);
  while (waitpid(-group_, nullptr, 0) > 0 || errno == EINTR) continue;
}

void Subprocess::send(const std::string& line) const {
  const std::string text = line + '\n';
  [[maybe_unused]] const auto written = write(input_.write_end.number(), text.data(), text.size());
}

}  // namespace slidestop::console
