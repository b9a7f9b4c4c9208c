#include "net/table_search.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "net/messages.hpp"

namespace slidestop::net {
namespace {

constexpr Milliseconds refresh_interval = 1500;
constexpr std::size_t max_sources = 32;
constexpr std::size_t max_tables = 50;

}  // namespace

TableSearch::TableSearch(bool uses_discovery) {
  if (uses_discovery) probe_.emplace();
}

void TableSearch::add_hosts(const std::vector<Endpoint>& hosts) {
  for (const Endpoint& host : hosts) add(host, true);
}

void TableSearch::add(const Endpoint& host, bool is_explicit) {
  if (sources_.size() == max_sources) return;
  const auto [place, is_new] =
      sources_.emplace(to_string(host.address()), Source{host, is_explicit});
  if (is_new) request_list(place->second);
}

void TableSearch::request_list(Source& source) {
  if (!source.connection)
    source.connection.emplace(connect_to(source.endpoint)).send(greeting_line(0));
  source.connection->send(line_of({"tables"}));
}

void TableSearch::watch(os::PollSet& polls) const {
  if (probe_) probe_->watch(polls);
  for (const auto& [address, source] : sources_) {
    if (source.connection) source.connection->watch(polls);
  }
  polls.wake_by(next_refresh_at_);
}

bool TableSearch::advance(const os::PollSet& polls, Milliseconds now) {
  if (probe_) {
    for (const Endpoint& host : probe_->advance(polls, now)) add(host, false);
  }
  bool has_changed = false;
  for (auto& [address, source] : sources_) {
    has_changed = (source.connection && read_lines(source, polls)) || has_changed;
    has_looked_ = has_looked_ || source.lobby;
  }
  if (next_refresh_at_ > now) return has_changed;
  has_looked_ = has_looked_ || next_refresh_at_ != 0;
  next_refresh_at_ = now + refresh_interval;
  std::erase_if(sources_, [](const auto& each) {
    return !each.second.connection && !each.second.is_explicit;
  });
  for (auto& [address, source] : sources_) request_list(source);
  return true;
}

bool TableSearch::read_lines(Source& source, const os::PollSet& polls) {
  const bool was_ready = source.connection->pump(polls);
  Lobby& partial = source.partial;
  while (const auto line = source.connection->next_line()) {
    Fields fields(*line);
    const std::string_view word = fields.word();
    if (word == greeting_word) {
      partial = {source.endpoint.address()};
      partial.is_other_version = fields.word() != fmt::to_string(protocol_version);
      partial.is_server = !partial.is_other_version && fields.word() == "1";
      if (partial.is_other_version) source.lobby = partial;
    } else if (word == "table" && partial.tables.size() < max_tables) {
      const Listing listing = read_listing(fields);
      if (fields.is_valid()) partial.tables.push_back(listing);
    } else if (word == "listed" && !partial.address.host.empty()) {
      source.lobby = partial;
      partial.tables.clear();
    }
  }
  if (!source.connection->has_ended()) return was_ready;
  source.connection.reset();
  if (!partial.is_other_version) source.lobby.reset();
  return true;
}

std::vector<Lobby> TableSearch::lobbies() const {
  std::vector<Lobby> found;
  for (const auto& [address, source] : sources_) {
    // A host on this machine, or one on two networks, answers from each of its addresses.
    const auto is_duplicate = [&offered = source.lobby](const Lobby& other) {
      return other.address.port == offered->address.port && !other.tables.empty() &&
             other.tables == offered->tables;
    };
    if (source.lobby && std::ranges::none_of(found, is_duplicate)) found.push_back(*source.lobby);
  }
  return found;
}

}  // namespace slidestop::net
