#include "server_host.hpp"

#include <fmt/format.h>

#include <ctime>

#include "os/clock.hpp"
#include "os/portable.hpp"

namespace slidestop::runtime {

ServerHost::ServerHost(Config config)
    : modules_(config.modules),
      folder_(std::move(config.folder)),
      log_(std::move(config.log)),
      server_(*this, config.limits, os::steady_milliseconds()),
      transport_(server_, std::move(config.listener)),
      mailbox_(std::move(config.wake_pipe)),
      engines_(std::move(config.cache_folder), mailbox_) {
  log_("listening at " + to_string(transport_.public_address()));
  if (!folder_) return;
  for (const auto& [table, text] : folder_->read_all()) {
    if (server_.restore(table, text ? *text : "")) continue;
    log_(fmt::format("table {}: its file cannot be read, and is left as it is", table));
  }
}

void ServerHost::watch(os::PollSet& polls) {
  polls.add(mailbox_.descriptor());
  transport_.watch(polls, os::steady_milliseconds());
}

void ServerHost::advance(const os::PollSet& polls) {
  if (polls.is_ready(mailbox_.descriptor())) mailbox_.deliver();
  transport_.advance(polls, os::steady_milliseconds());
}

const session::Tutor& ServerHost::tutor(Game game) const {
  return modules_.at(static_cast<std::size_t>(game)).tutor;
}

std::int64_t ServerHost::date() const { return std::time(nullptr); }
std::uint64_t ServerHost::random_bits() { return os::random_bits(); }

void ServerHost::think(int table, int id, const session::EngineRequest& request) {
  engines_.begin([this, table, id, request] {
    return [this, table, id, reply = engines_.ask(request, {})] {
      server_.receive(table, id, reply, os::steady_milliseconds());
    };
  });
}

bool ServerHost::store(int table, std::string_view text) {
  return !folder_ || report(folder_->store(table, text));
}

bool ServerHost::append(int table, std::string_view text) {
  return !folder_ || report(folder_->append(table, text));
}

void ServerHost::discard(int table) {
  if (folder_) folder_->discard(table);
}

bool ServerHost::report(const Result<>& written) {
  if (std::exchange(is_disk_failing_, !written) != is_disk_failing_) {
    log_(written ? "tables are saved again" : written.error().message);
  }
  return !is_disk_failing_;
}

}  // namespace slidestop::runtime
