#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "app/core/services.hpp"
#include "net/client.hpp"
#include "net/lobby.hpp"

// The app's interface for network play. The runtime library implements it, and tests use a fake.
// After any network change the runtime calls `App::run`, which updates the layers.

namespace slidestop::app {

/// Which table to host, join or watch.
struct TableRequest {
  enum class Kind : std::uint8_t {
    host,
    resume_hosting,  ///< Like `host`, but resumes an interrupted table with the same players.
    join,
    watch,
    reconnect,  ///< Takes back the seat of the request's token.
  };

  Kind kind = Kind::join;

  /// If empty, the table is hosted on this machine, or searched for on the local network.
  std::optional<net::Address> address = std::nullopt;

  /// `Network::connect` fills in the tokens, but for that of a seat to reconnect to.
  net::JoinRequest join_request{};
  ProfileId profile = ProfileId::nobody;  ///< Whose membership of a club applies.
};

/// A connection to one table. Destroying it disconnects, but the seat stays reserved.
class TableConnection {
 public:
  virtual ~TableConnection() = default;

  virtual net::Client& client() = 0;

  /// Where others can find the table.
  virtual net::Address address() const = 0;

  /// True if this process hosts the table, which then closes when the process exits.
  virtual bool is_hosted_here() const = 0;

  /// Leaves the table at the player's request.
  virtual void leave() = 0;
};

/// Polls for open tables until it is destroyed.
class TableBrowser {
 public:
  virtual ~TableBrowser() = default;

  virtual std::vector<net::Lobby> lobbies() const = 0;
  virtual bool has_looked() const = 0;

  /// The club's lobby shows what came of these.
  virtual void enrol(const net::Address& club, const std::string& code) = 0;
  virtual void decline_challenge(const net::Address& club, int table) = 0;
};

class Network {
 public:
  virtual ~Network() = default;

  /// Fails only if a table cannot be hosted on this machine. The client reports other failures.
  virtual Result<std::unique_ptr<TableConnection>> connect(TableRequest request) = 0;

  /// The token of the seats that the record's local people have at its table, or empty.
  virtual std::string token_for(const Record& record) = 0;

  /// With no address, searches the local network.
  virtual std::unique_ptr<TableBrowser> browse_tables(const std::optional<net::Address>& address,
                                                      const Seat& person) = 0;
  virtual void ring_bell() = 0;
};

// Entry points for the network flags. A request with no names joins as the current profile.
void connect_to_table(App& app, TableRequest request);
void open_lobby(App& app, const TableRequest& request);

/// A request to host a game, in which guests take the remote seats.
TableRequest request_to_host(const Record& plan, const net::TableRules& rules);

}  // namespace slidestop::app
