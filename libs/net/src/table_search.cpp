#include "net/table_search.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "net/messages.hpp"

namespace slidestop::net {
namespace {

constexpr Milliseconds time_between_lists = 1500;
constexpr std::size_t most_sources = 32;
constexpr std::size_t most_tables = 50;

}  // namespace

TableSearch::TableSearch(bool asks_around) {
  if (asks_around) probe_.emplace();
}

void TableSearch::ask(const std::vector<Endpoint>& hosts) {
  for (const Endpoint& host : hosts) add(host, true);
}

void TableSearch::add(const Endpoint& host, bool was_named) {
  if (sources_.size() == most_sources) return;
  const auto [place, is_new] = sources_.emplace(to_string(host.address()), Source{host, was_named});
  if (is_new) ask_again(place->second);
}

void TableSearch::ask_again(Source& source) {
  if (!source.connection) source.connection.emplace(dial(source.endpoint)).send(greeting_line(0));
  source.connection->send(line_of({"tables"}));
}

void TableSearch::watch(os::PollSet& polls) const {
  if (probe_) probe_->watch(polls);
  for (const auto& [address, source] : sources_) {
    if (source.connection) source.connection->watch(polls);
  }
  polls.wake_by(asks_at_);
}

bool TableSearch::advance(const os::PollSet& polls, Milliseconds now) {
  if (probe_) {
    for (const Endpoint& host : probe_->advance(polls, now)) add(host, false);
  }
  bool has_changed = false;
  for (auto& [address, source] : sources_) {
    has_changed = (source.connection && listen(source, polls)) || has_changed;
    has_looked_ = has_looked_ || source.lobby;
  }
  if (asks_at_ > now) return has_changed;
  has_looked_ = has_looked_ || asks_at_ != 0;
  asks_at_ = now + time_between_lists;
  std::erase_if(sources_,
                [](const auto& each) { return !each.second.connection && !each.second.was_named; });
  for (auto& [address, source] : sources_) ask_again(source);
  return true;
}

bool TableSearch::listen(Source& source, const os::PollSet& polls) {
  const bool has_stirred = source.connection->pump(polls);
  Lobby& coming = source.coming;
  while (const auto line = source.connection->next_line()) {
    Fields fields(*line);
    const std::string_view word = fields.word();
    if (word == greeting_word) {
      coming = {source.endpoint.address()};
      coming.is_other_version = fields.word() != fmt::to_string(protocol_version);
      coming.is_server = !coming.is_other_version && fields.word() == "1";
      if (coming.is_other_version) source.lobby = coming;
    } else if (word == "table" && coming.tables.size() < most_tables) {
      const Listing listing = read_listing(fields);
      if (fields.is_sound()) coming.tables.push_back(listing);
    } else if (word == "listed" && !coming.address.host.empty()) {
      source.lobby = coming;
      coming.tables.clear();
    }
  }
  if (!source.connection->has_ended()) return has_stirred;
  source.connection.reset();
  if (!coming.is_other_version) source.lobby.reset();
  return true;
}

std::vector<Lobby> TableSearch::lobbies() const {
  std::vector<Lobby> found;
  for (const auto& [address, source] : sources_) {
    // A host on this machine, or one on two networks, answers from each of its addresses.
    const auto is_twin = [&offered = source.lobby](const Lobby& other) {
      return other.address.port == offered->address.port && !other.tables.empty() &&
             other.tables == offered->tables;
    };
    if (source.lobby && std::ranges::none_of(found, is_twin)) found.push_back(*source.lobby);
  }
  return found;
}

}  // namespace slidestop::net
