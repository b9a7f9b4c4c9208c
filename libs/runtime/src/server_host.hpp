#pragma once

#include <functional>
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

/// A server on the network, with real dice, engines and files. A player who hosts has one with a
/// single table.
class ServerHost : private net::ServerServices {
 public:
  struct Config {
    const app::GameModules& modules;
    os::Descriptor listener;
    os::WakePipe wake_pipe;
    std::optional<storage::TableFolder> folder;  ///< Without it, a kill loses the tables.
    std::string cache_folder;
    net::Limits limits;
    std::function<void(const std::string&)> log;
  };

  /// Restores the tables that are stored in the folder.
  explicit ServerHost(Config config);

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
  void log(const std::string& line) override { log_(line); }
  bool report(const Result<>& written);

  const app::GameModules& modules_;
  std::optional<storage::TableFolder> folder_;
  std::function<void(const std::string&)> log_;
  bool is_disk_failing_ = false;
  net::Server server_;
  net::ServerTransport transport_;
  os::Mailbox mailbox_;
  EngineWorker engines_;  ///< Last, so destroyed before what its tasks use.
};

}  // namespace slidestop::runtime
