#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "net/lobby.hpp"
#include "net/messages.hpp"

namespace slidestop::net {

/// A request to become a member of a club.
struct Enrolment {
  std::string token{};  ///< The new member's.
  std::string code{};   ///< The club's code, or its pass for ssh guests.
};

/// What a player may be known by at a host.
struct Credentials {
  std::string name{};
  std::vector<std::string> seats{};                   ///< Tokens.
  std::vector<std::string> memberships{};             ///< Tokens.
  std::optional<Enrolment> enrolment = std::nullopt;  ///< Used at a club that knows none of them.
};

/// Asks one host for its tables, and a club for a member's games. It does no I/O. It takes no name
/// from a host, and gives none, unless that is the player's own club.
class LobbyClient {
 public:
  LobbyClient(Address address, Credentials credentials);

  void connect();
  void receive_line(std::string_view line);
  void disconnect();
  std::string take_lines();

  void refresh();
  void enrol(Enrolment enrolment);
  void decline_challenge(int table);

  /// Empty until the host has answered, and after it has gone.
  const std::optional<Lobby>& lobby() const { return lobby_; }

  /// Whether the lobby does not yet show the outcome of `enrol` or `decline_challenge`.
  bool is_out_of_date() const { return is_out_of_date_; }

 private:
  void handle_greeting(Fields& fields);
  void handle_found(Fields& fields);
  void handle_listed();
  void handle_refusal(Refusal refusal);
  void handle_club_line(std::string_view word, Fields& fields);

  Credentials credentials_;
  std::optional<Lobby> lobby_;
  Lobby partial_;
  std::string member_token_;  ///< Known to the host, or being enrolled.
  bool is_greeted_ = false;
  bool is_logging_in_ = false;
  bool is_out_of_date_ = false;
  int lists_awaited_ = 0;
  std::string lines_;
};

}  // namespace slidestop::net
