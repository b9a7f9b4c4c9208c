#include "serve.hpp"

#include <fmt/format.h>
#include <sys/resource.h>
#include <unistd.h>

#include <ctime>

#include "base/date.hpp"
#include "cli/exit.hpp"
#include "os/portable.hpp"
#include "os/signals.hpp"
#include "server_host.hpp"
#include "storage/archive.hpp"

namespace slidestop::runtime {
namespace {

/// Drops a line that would block, so that an unread log cannot stall the games.
void write_log(const std::string& line) {
  pollfd output{STDOUT_FILENO, POLLOUT, 0};
  if (os::poll_device(output, 0) <= 0) return;
  os::write_all(STDOUT_FILENO, fmt::format("{} {}\n", local_time(std::time(nullptr)), line));
}

/// Raises RLIMIT_NOFILE toward `wanted`. Returns how many connections fit, leaving some descriptors
/// for files.
int raise_connection_limit(int wanted) {
  constexpr rlim_t spare = 32;
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  limit.rlim_cur = std::min(limit.rlim_max, wanted + spare);
  setrlimit(RLIMIT_NOFILE, &limit);
  getrlimit(RLIMIT_NOFILE, &limit);
  return static_cast<int>(std::clamp<rlim_t>(limit.rlim_cur, spare + 1, wanted + spare) - spare);
}

int fail(const Error& error) {
  return cli::Exit{cli::exit_bad_input, fmt::format("slide-stop serve: {}\n", error.message)}
      .report();
}

}  // namespace

int serve(const app::GameModules& modules, const cli::NetworkFlags& flags) {
  auto signal_pipe = os::WakePipe::open();
  if (!signal_pipe) return fail(signal_pipe.error());
  const os::Signals signals(*std::move(signal_pipe));
  auto mailbox_pipe = os::WakePipe::open();
  if (!mailbox_pipe) return fail(mailbox_pipe.error());
  auto listener = net::listen_at(flags.listen.value_or(net::any_address()));
  if (!listener) return fail(listener.error());
  const auto folders = storage::Folders::from_environment();
  auto folder = storage::TableFolder::open(
      storage::server_folder(folders, net::endpoint_of(*listener).address().port));
  if (!folder) return fail(folder.error());

  net::Limits limits;
  limits.connections = raise_connection_limit(limits.connections);
  limits.unattached = std::clamp(limits.connections / 2, 1, limits.unattached);
  ServerHost server_host({modules, *std::move(listener), *std::move(mailbox_pipe),
                          folders.cache.string(), limits, write_log});
  if (const auto opened = server_host.open_club(*std::move(folder)); !opened)
    return fail(opened.error());
  write_log(fmt::format("listening at {}", to_string(server_host.transport().public_address())));
  write_log("slide-stop club shows the club's code and its members");
  os::PollSet polls;
  do {
    server_host.advance(polls);
    polls.clear();
    polls.add(signals.descriptor());
    server_host.watch(polls);
    polls.sleep();
  } while (!polls.is_ready(signals.descriptor()) || !signals.take().termination);
  write_log("stopped; the tables are kept");
  return 0;
}

}  // namespace slidestop::runtime
