#include "club_command.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "cli/flags/flags.hpp"
#include "net/connection.hpp"
#include "net/socket.hpp"
#include "os/clock.hpp"
#include "os/files.hpp"
#include "server_host.hpp"

namespace slidestop::runtime {
namespace {

Error club_error(const std::string& message) { return {ErrorKind::unavailable, message}; }

Result<net::Roster> roster_at(const net::Address& server) {
  const os::Path folder = storage::server_folder(storage::Folders::from_environment(), server.port);
  const auto roster = read_roster(folder);
  if (!roster) return roster.error();
  if (*roster) return **roster;
  return club_error(
      fmt::format("there is no club in {}: use the server's own user, XDG_STATE_HOME and port",
                  os::printable_path(folder)));
}

/// Only the running server may change the club's files.
bool ask_to_expel(const net::Address& server, const net::Roster& roster, net::MemberId member) {
  const std::vector<net::Endpoint> endpoints = net::look_up(server);
  if (endpoints.empty()) return false;
  net::Connection connection(net::connect_to(endpoints.front()));
  connection.send(net::greeting_line(0, 0) +
                  net::line_of({"expel", roster.operator_token, fmt::to_string(member)}));
  const std::int64_t deadline = os::steady_milliseconds() + 10'000;
  while (!connection.has_ended() && os::steady_milliseconds() < deadline) {
    os::PollSet polls;
    connection.watch(polls);
    polls.wake_by(deadline);
    polls.sleep();
    connection.pump(polls);
    while (const auto line = connection.next_line()) {
      if (*line == "expelled") return true;
    }
  }
  return false;
}

Result<> remove_member(const net::Address& server, const std::string& name) {
  const auto roster = roster_at(server);
  if (!roster) return roster.error();
  const auto member = std::ranges::find_if(roster->members, [&](const net::Member& each) {
    return !each.is_removed && is_same_name(each.name, name);
  });
  if (member == roster->members.end())
    return club_error(fmt::format("no member is called {}", quote(name)));
  if (ask_to_expel(server, *roster, member->id)) return {};
  return club_error(
      fmt::format("the server at {} did not answer: it must be running", to_string(server)));
}

Result<std::string> describe_club(const cli::NetworkFlags& flags) {
  const net::Address server = flags.server.value_or(net::Address{"localhost"});
  if (flags.removed_member) {
    if (const auto removed = remove_member(server, *flags.removed_member); !removed)
      return removed.error();
  }
  const auto roster = roster_at(server);
  if (!roster) return roster.error();
  std::string text = fmt::format("code: {}\nssh pass: {}\n", roster->code, roster->ssh_pass);
  for (const net::Member& member : roster->members) {
    if (!member.is_removed) text += fmt::format("member: {}\n", member.name);
  }
  return text;
}

}  // namespace

int run_club_command(const cli::NetworkFlags& flags) {
  const auto text = describe_club(flags);
  if (text) return cli::Exit{0, *text}.report();
  return cli::Exit{cli::exit_bad_input, fmt::format("slide-stop club: {}\n", text.error().message)}
      .report();
}

}  // namespace slidestop::runtime
