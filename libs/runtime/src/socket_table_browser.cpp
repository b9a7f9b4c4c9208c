#include "socket_table_browser.hpp"

#include <algorithm>
#include <ctime>
#include <utility>

#include "os/clock.hpp"
#include "os/portable.hpp"

namespace slidestop::runtime {

SocketTableBrowser::SocketTableBrowser(Registry& socket_users, Config config)
    : SocketUser(socket_users),
      config_(std::move(config)),
      search_(credentials(), config_.uses_discovery) {}

net::Credentials SocketTableBrowser::credentials() {
  constexpr std::size_t max_seats_sought = 200;
  net::Credentials known{config_.person.name};
  if (!config_.club_pass.empty()) {
    // Always the same token, so that a guest who has been removed does not enrol again.
    const std::string token =
        config_.memberships.empty() ? unused_membership_token() : config_.memberships.front().token;
    known.enrolment = net::Enrolment{token, config_.club_pass};
  }
  for (const storage::Ticket& ticket : config_.memberships)
    known.memberships.push_back(ticket.token);
  for (const storage::Ticket& ticket : config_.seats) {
    if (known.seats.size() < max_seats_sought) known.seats.push_back(ticket.token);
  }
  return known;
}

/// The token is saved before any club sees it. It gets an address once a club has accepted it.
std::string SocketTableBrowser::unused_membership_token() {
  const auto unused = std::ranges::find(config_.memberships, "", &storage::Ticket::address);
  if (unused != config_.memberships.end()) return unused->token;
  storage::Ticket& ticket = config_.memberships.emplace_back();
  ticket.token = net::make_token(os::random_bits(), os::random_bits());
  ticket.member = config_.person.profile();
  static_cast<void>(storage::save_ticket(config_.folders, ticket));
  return ticket.token;
}

bool SocketTableBrowser::advance(const os::PollSet& polls) {
  if (!search_.advance(polls, os::steady_milliseconds())) return false;
  for (const net::Lobby& lobby : search_.lobbies()) {
    if (!lobby.club) continue;
    const auto ticket =
        std::ranges::find(config_.memberships, lobby.club->token, &storage::Ticket::token);
    if (ticket == config_.memberships.end()) continue;
    const std::string address = to_string(lobby.address);
    if (ticket->address == address && ticket->member == config_.person.profile()) continue;
    ticket->address = address;
    ticket->member = config_.person.profile();
    ticket->used = std::time(nullptr);
    static_cast<void>(storage::save_ticket(config_.folders, *ticket));
  }
  return true;
}

void SocketTableBrowser::enrol(const net::Address& club, const std::string& code) {
  if (net::LobbyClient* const client = search_.client_at(club))
    client->enrol({unused_membership_token(), code});
}

void SocketTableBrowser::decline_challenge(const net::Address& club, int table) {
  if (net::LobbyClient* const client = search_.client_at(club)) client->decline_challenge(table);
}

}  // namespace slidestop::runtime
