#pragma once

#include <vector>

#include "net/invitation.hpp"
#include "net/protocol.hpp"

namespace slidestop::net {

/// The tables that one host or server offers.
struct Lobby {
  Address address{};
  bool is_server = false;  ///< Anyone may open a table there.
  bool is_other_version = false;
  std::vector<Listing> tables{};
};

}  // namespace slidestop::net
