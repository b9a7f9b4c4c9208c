#include "server_host.hpp"

#include <fmt/format.h>

#include <ctime>

#include "os/clock.hpp"
#include "os/portable.hpp"

namespace slidestop::runtime {

Venue::Venue(Setup setup)
    : kits_(setup.kits),
      folder_(std::move(setup.folder)),
      log_(std::move(setup.log)),
      server_(*this, setup.limits, os::steady_milliseconds()),
      hosting_(server_, std::move(setup.listener)),
      mailbox_(std::move(setup.doorbell)),
      engines_(std::move(setup.cache_folder), mailbox_) {
  log_("listening at " + to_string(hosting_.public_address()));
  if (!folder_) return;
  for (const auto& [table, text] : folder_->read_all()) {
    if (server_.restore(table, text ? *text : "")) continue;
    log_(fmt::format("table {}: its file cannot be read, and is left as it is", table));
  }
}

void Venue::watch(os::Watchlist& list) {
  list.add(mailbox_.descriptor());
  hosting_.watch(list, os::steady_milliseconds());
}

void Venue::advance(const os::Watchlist& list) {
  if (list.is_ready(mailbox_.descriptor())) mailbox_.deliver();
  hosting_.advance(list, os::steady_milliseconds());
}

const session::Tutor& Venue::tutor(Game game) const {
  return kits_.at(static_cast<std::size_t>(game)).tutor;
}

std::int64_t Venue::date() const { return std::time(nullptr); }
std::uint64_t Venue::random_bits() { return os::random_bits(); }

void Venue::think(int table, int id, const session::Question& question) {
  engines_.begin([this, table, id, question] {
    return [this, table, id, answer = engines_.ask(question, {})] {
      server_.receive(table, id, answer, os::steady_milliseconds());
    };
  });
}

bool Venue::store(int table, std::string_view text) {
  return !folder_ || report(folder_->store(table, text));
}

bool Venue::append(int table, std::string_view text) {
  return !folder_ || report(folder_->append(table, text));
}

void Venue::discard(int table) {
  if (folder_) folder_->discard(table);
}

bool Venue::report(const Result<>& written) {
  if (std::exchange(is_disk_failing_, !written) != is_disk_failing_) {
    log_(written ? "tables are saved again" : written.error().message);
  }
  return !is_disk_failing_;
}

}  // namespace slidestop::runtime
