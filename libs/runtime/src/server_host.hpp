#pragma once

#include <functional>
#include <map>
#include <memory>
#include <set>
#include <stop_token>

#include "app/core/game_module.hpp"
#include "engine/engine.hpp"
#include "engine_worker.hpp"
#include "net/server_transport.hpp"
#include "os/worker.hpp"
#include "storage/tables.hpp"

namespace slidestop::runtime {

/// A server on the network, with real dice, engines and files. It is a club, or a player's
/// own host.
class ServerHost : private net::ServerServices {
 public:
  struct Config {
    const app::GameModules& modules;
    os::Descriptor listener;
    os::WakePipe wake_pipe;
    std::string cache_folder;
    net::Limits limits;
    std::function<void(const std::string&)> log;
  };

  explicit ServerHost(Config config);

  /// Makes it a club, with the members, games and tables that are stored in the folder.
  Result<> open_club(storage::TableFolder folder);

  /// For a player's own host, where each table has a folder. Restores the table, if it is there.
  /// A table with no folder is lost in a kill.
  void add_folder(int table, storage::TableFolder folder);

  net::Server& server() { return server_; }
  const net::ServerTransport& transport() const { return transport_; }
  void watch(os::PollSet& polls);
  void advance(const os::PollSet& polls);

 private:
  const session::Tutor& tutor(Game game) const override;
  std::int64_t date() const override;
  std::uint64_t random_bits() override;
  void think(int table, int id, const session::EngineRequest& request) override;
  bool store(int table, std::string_view text) override;
  bool append(int table, std::string_view text) override;
  void discard(int table) override;
  void archive(const Record& record) override;
  net::Address public_address() const override { return transport_.public_address(); }
  void log(const std::string& line) override { log_(line); }

  /// The folder, which may be null, and the table's number in it.
  std::pair<const storage::TableFolder*, int> place_of(int table) const;
  bool report(const Result<>& written);

  const app::GameModules& modules_;
  std::optional<storage::TableFolder> club_folder_;
  std::map<int, storage::TableFolder> table_folders_;
  std::function<void(const std::string&)> log_;
  bool is_disk_failing_ = false;
  net::Server server_;
  net::ServerTransport transport_;
  os::Mailbox mailbox_;
  EngineWorker engines_;  ///< Last, so destroyed before what its tasks use.
};

/// Nullopt if no club has been founded there.
Result<std::optional<net::Roster>> read_roster(const os::Path& server_folder);

}  // namespace slidestop::runtime
