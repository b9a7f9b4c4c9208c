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
class Venue : private net::Keeper {
 public:
  struct Setup {
    const app::GameModules& kits;
    os::Descriptor listener;
    os::Doorbell doorbell;
    std::optional<storage::TableFolder> folder;  ///< With none, a kill ends its tables.
    std::string cache_folder;
    net::Limits limits;
    std::function<void(const std::string&)> log;
  };

  /// The tables in its folder are back at once.
  explicit Venue(Setup setup);

  net::Server& server() { return server_; }
  const net::Hosting& hosting() const { return hosting_; }
  void watch(os::Watchlist& list);
  void advance(const os::Watchlist& list);

 private:
  const session::Tutor& tutor(Game game) const override;
  std::int64_t date() const override;
  std::uint64_t random_bits() override;
  void think(int table, int id, const session::Question& question) override;
  bool store(int table, std::string_view text) override;
  bool append(int table, std::string_view text) override;
  void discard(int table) override;
  void log(const std::string& line) override { log_(line); }
  bool report(const Result<>& written);

  const app::GameModules& kits_;
  std::optional<storage::TableFolder> folder_;
  std::function<void(const std::string&)> log_;
  bool is_disk_failing_ = false;
  net::Server server_;
  net::Hosting hosting_;
  os::Mailbox mailbox_;
  EngineWorker engines_;  ///< Last, so that it ends before what its tasks use.
};

}  // namespace slidestop::runtime
