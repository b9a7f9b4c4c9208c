#include "cli/flags/network_flags.hpp"

#include <fmt/format.h>

#include <array>

#include "base/text.hpp"
#include "cli/bot_command.hpp"
#include "net/protocol.hpp"

namespace slidestop::cli {
namespace {

Error network_flag_error(std::string_view flag, const std::string& problem) {
  return {ErrorKind::bad_text, fmt::format("--{}{}", flag, problem)};
}

Result<> check_network_flags(const Arguments& arguments) {
  constexpr std::array<std::string_view, 3> modes{"host", "join", "watch"};
  for (const std::string_view mode : modes) {
    for (const std::string_view other :
         {"join", "watch", "load", "typed-dice", "resume", "position", "players"}) {
      const bool fits = other == mode || (other == "players" && mode != "watch") ||
                        (mode == "host" && (other == "resume" || other == "position"));
      if (fits || !arguments.has(mode) || !arguments.has(other)) continue;
      return network_flag_error(mode, fmt::format(" cannot go with --{}", other));
    }
  }
  for (const std::string_view term : {"clock", "allow-tips"}) {
    if (arguments.has(term) && !arguments.has("host"))
      return network_flag_error(term, " needs --host");
  }
  return {};
}

Result<> read_address(const Arguments& arguments, std::string_view flag,
                      std::optional<net::Address>& place) {
  const auto text = arguments.value(flag);
  if (!text) return {};
  const auto address = net::parse_address(
      text->starts_with(':') ? fmt::format("[{}]{}", net::any_address().host, *text) : *text);
  if (!address) return network_flag_error(flag, ": " + address.error().message);
  place = *address;
  return {};
}

Result<> read_names(const std::string& list, std::vector<std::string>& names) {
  for (const std::string_view piece : split(list, ',')) {
    if (parse_bot(piece)) return network_flag_error("players", ": a bot cannot join a table");
    const auto name = parse_name(piece);
    if (!name) return network_flag_error("players", ": " + name.error().message);
    names.push_back(*name);
  }
  if (names.size() <= max_seats) return {};
  return network_flag_error("players", ": no table has so many seats");
}

}  // namespace

std::vector<Option> network_options() {
  return {{"host", "", "open a table, with a seat for each guest in --players"},
          {"allow-tips", "", "with --host: everyone may have tips and the coach"},
          {"clock", "SECONDS", "with --host: the time for each choice"},
          {"join", "INVITATION", "take a seat, or take it back: HOST:PORT/CODE, or CODE"},
          {"watch", "INVITATION", "look on at a table"},
          listen_option,
          server_option};
}

Result<NetworkFlags> network_flags_from(const Arguments& arguments) {
  if (const auto checked = check_network_flags(arguments); !checked) return checked.error();
  const auto clock = arguments.number("clock", 0, 0, net::max_clock_seconds);
  if (!clock) return clock.error();
  NetworkFlags network{.allows_tips = arguments.has("allow-tips"), .clock = *clock};
  if (auto read = read_address(arguments, "listen", network.listen); !read) return read.error();
  if (auto read = read_address(arguments, "server", network.server); !read) return read.error();
  if (arguments.has("host")) network.mode = NetworkFlags::Mode::host;
  for (const std::string_view flag : {"join", "watch"}) {
    const auto text = arguments.value(flag);
    if (!text) continue;
    const auto invitation = net::parse_invitation(*text);
    if (!invitation) return network_flag_error(flag, ": " + invitation.error().message);
    network.invitation = *invitation;
    network.mode = flag == "join" ? NetworkFlags::Mode::join : NetworkFlags::Mode::watch;
  }
  if (const auto list = arguments.value("players");
      list && network.mode == NetworkFlags::Mode::join) {
    if (auto read = read_names(*list, network.names); !read) return read.error();
  }
  return network;
}

bool is_guest_seat(std::string_view text) { return lower_case(trim(text)) == "guest"; }

}  // namespace slidestop::cli
