#include "net/table_search.hpp"

#include <algorithm>
#include <utility>

namespace slidestop::net {
namespace {

constexpr Milliseconds refresh_interval = 1500;
constexpr std::size_t max_sources = 64;

}  // namespace

TableSearch::TableSearch(Credentials credentials, bool uses_discovery)
    : credentials_(std::move(credentials)) {
  if (uses_discovery) probe_.emplace();
}

void TableSearch::add_hosts(const std::vector<Endpoint>& hosts) {
  for (const Endpoint& host : hosts) add(host, true);
}

void TableSearch::add(const Endpoint& host, bool is_explicit) {
  const std::string address = to_string(host.address());
  if (sources_.size() == max_sources || sources_.contains(address)) return;
  Source source{host, LobbyClient(host.address(), credentials_), is_explicit};
  request_list(sources_.emplace(address, std::move(source)).first->second);
}

void TableSearch::request_list(Source& source) {
  if (source.connection) return source.client.refresh();
  source.connection.emplace(connect_to(source.endpoint));
  source.client.connect();
}

LobbyClient* TableSearch::client_at(const Address& address) {
  const auto found = sources_.find(to_string(address));
  if (found == sources_.end()) return nullptr;
  if (!found->second.connection) request_list(found->second);
  return &found->second.client;
}

bool TableSearch::has_looked() const {
  return has_looked_ && std::ranges::none_of(sources_, [](const auto& each) {
           return each.second.client.is_out_of_date();
         });
}

void TableSearch::watch(os::PollSet& polls) {
  if (probe_) probe_->watch(polls);
  for (auto& [address, source] : sources_) {
    if (!source.connection) continue;
    source.connection->send(source.client.take_lines());
    source.connection->watch(polls);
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
    has_looked_ = has_looked_ || source.client.lobby();
  }
  if (next_refresh_at_ > now) return has_changed;
  has_looked_ = has_looked_ || next_refresh_at_ != 0;
  next_refresh_at_ = now + refresh_interval;
  std::erase_if(sources_, [](const auto& each) {
    const Source& source = each.second;
    const bool has_refused = source.client.lobby() && source.client.lobby()->refusal;
    return !source.connection && !source.is_explicit && !has_refused;
  });
  for (auto& [address, source] : sources_) request_list(source);
  return true;
}

bool TableSearch::read_lines(Source& source, const os::PollSet& polls) {
  const bool was_ready = source.connection->pump(polls);
  while (const auto line = source.connection->next_line()) source.client.receive_line(*line);
  if (!source.connection->has_ended()) return was_ready;
  source.connection.reset();
  source.client.disconnect();
  return true;
}

std::vector<Lobby> TableSearch::lobbies() const {
  std::vector<Lobby> found;
  for (const auto& [address, source] : sources_) {
    if (!source.client.lobby()) continue;
    const auto is_better = [&own = source](const auto& each) {
      const std::optional<Lobby>& other = each.second.client.lobby();
      return other && other->host_id == own.client.lobby()->host_id &&
             rank(each.second) < rank(own);
    };
    if (std::ranges::none_of(sources_, is_better)) found.push_back(*source.client.lobby());
  }
  return found;
}

/// A host answers from each of its addresses, and is listed at the best. Addresses of one kind rank
/// the same, so that nobody can hide a host by copying its id.
int TableSearch::rank(const Source& source) {
  const int kind = source.endpoint.storage.ss_family == AF_INET ? 1 : 2;
  return (source.client.lobby()->club ? 0 : 3) + (source.endpoint.is_loopback() ? 0 : kind);
}

}  // namespace slidestop::net
