#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "net/invitation.hpp"
#include "net/protocol.hpp"

namespace slidestop::net {

/// A table at which this machine has a seat.
struct OwnSeat {
  int table = 0;
  Game game{};
  std::string token{};
};

/// What a club shows to a member.
struct ClubView {
  std::string token{};  ///< The member's own.
  std::string name{};
  std::vector<ClubGame> games{};
  std::map<MemberId, std::string> others{};
  std::vector<Standing> standings{};
};

/// What one host or server offers.
struct Lobby {
  Address address{};
  bool is_server = false;  ///< It is a club, and anyone may open a table there.
  bool is_other_version = false;
  std::uint64_t host_id = 0;  ///< The same at each of a host's addresses.
  std::vector<Listing> tables{};
  std::vector<OwnSeat> own_seats{};
  std::optional<ClubView> club = std::nullopt;    ///< Set for a member.
  std::optional<Refusal> refusal = std::nullopt;  ///< Why the club did not let us in.
};

}  // namespace slidestop::net
