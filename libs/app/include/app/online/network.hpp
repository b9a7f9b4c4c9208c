#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "app/core/services.hpp"
#include "net/client.hpp"
#include "net/lobby.hpp"

// All that the menus need in order to play with people far away. The runtime provides it, and a
// test provides a stand-in. Whenever any of it changes, the app is run, so that its layers catch
// up.

namespace slidestop::app {

/// Which table a player wants to be at.
struct TableRequest {
  enum class Kind : std::uint8_t {
    host,
    host_again,  ///< As `host`, unless a table for the same players was cut short.
    join,
    watch,
    go_back,  ///< To the table of the game with `game_id`.
  };

  Kind kind = Kind::join;

  /// With none, a table is hosted here, or looked for on the local network.
  std::optional<net::Address> address = std::nullopt;

  /// The network adds the token.
  net::JoinRequest join_request{};
  std::uint64_t game_id = 0;
};

/// A stay at one table. Destroying it hangs up, but the seat is kept.
class TableConnection {
 public:
  virtual ~TableConnection() = default;

  virtual net::Client& client() = 0;

  /// Where others can find the table.
  virtual net::Address address() const = 0;

  /// The table ends when this program does.
  virtual bool is_hosted_here() const = 0;

  /// We have sat there before, so the game may have a file already.
  virtual bool is_return() const = 0;

  /// The player has chosen to go.
  virtual void leave() = 0;
};

/// Keeps asking which tables there are, until it is destroyed.
class TableBrowser {
 public:
  virtual ~TableBrowser() = default;

  virtual std::vector<net::Lobby> lobbies() const = 0;
  virtual bool has_looked() const = 0;
};

class Network {
 public:
  virtual ~Network() = default;

  /// An error only if a table cannot be hosted here. The client tells of any other failure.
  virtual Result<std::unique_ptr<TableConnection>> connect(TableRequest request) = 0;

  /// Whether those players have a seat to go back to.
  virtual bool keeps_seat(std::uint64_t game_id, const std::vector<std::string>& names) = 0;

  /// With no address it asks the local network.
  virtual std::unique_ptr<TableBrowser> browse_tables(
      const std::optional<net::Address>& address) = 0;
  virtual void ring_bell() = 0;
};

// The flags lead to these. A journey with no names is for whoever is playing.
void connect_to_table(App& app, TableRequest request);
void open_lobby(App& app, const TableRequest& request);

/// Opens a table for a game whose guests have remote seats.
TableRequest request_to_host(const Record& plan, const net::TableRules& rules);

}  // namespace slidestop::app
