#include "net/server.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "net/invitation.hpp"
#include "table.hpp"

namespace slidestop::net {
namespace {

constexpr Milliseconds unattached_timeout = 10'000;
constexpr int max_attempts_per_address = 3;
constexpr int max_listed_tables = 50;

}  // namespace

void ServerContext::refuse(ConnectionId peer, Refusal refusal) {
  const std::string line = refusal_line(refusal);
  services.log(fmt::format("visitor {}: {}", peer, line.substr(0, line.size() - 1)));
  outbox.push_back({peer, line, true});
  refused_peers.push_back(peer);
}

Server::Server(ServerServices& services, Limits limits, Milliseconds now)
    : context_{services, now}, limits_(limits) {}

Server::~Server() = default;

std::vector<OutgoingMessage> Server::take_messages() { return std::exchange(context_.outbox, {}); }

void Server::open(const std::string& owner, TableSnapshot plan) {
  if (table_of(owner) != 0) return;
  std::string code;
  do {
    code = make_code(context_.services.random_bits(),
                     limits_.tables == 1 ? short_code_length : long_code_length);
  } while (table_with(code) != 0);
  const int number = ++last_table_;
  tables_[number].table = std::make_unique<Table>(context_, number, code, owner, std::move(plan));
}

bool Server::restore(int number, std::string_view text) {
  // Even a file that cannot be read keeps its number, so that it is never written over.
  last_table_ = std::max(last_table_, number);
  auto table = Table::restore(context_, number, text);
  if (!table) return false;
  tables_[number].table = std::move(table);
  return true;
}

void Server::close_tables() {
  for (const auto& [number, hosted] : std::exchange(tables_, {})) hosted.table->close();
  clean_up();
}

void Server::on_connect(ConnectionId peer, const std::string& address, Milliseconds now) {
  context_.now = now;
  context_.services.log(
      fmt::format("visitor {}: came from {}", peer, address.empty() ? "this machine" : address));
  const auto is_from_there = [&](const auto& each) { return each.second.address == address; };
  if (std::ssize(peers_) >= limits_.connections ||
      (!address.empty() &&
       std::ranges::count_if(peers_, is_from_there) >= limits_.connections_per_address)) {
    context_.refuse(peer, Refusal::busy);
  } else {
    if (std::ssize(unattached_) >= limits_.unattached) evict_unattached();
    unattached_[peer] = &peers_.emplace(peer, PeerState{address, now}).first->second;
  }
  clean_up();
}

/// Evicts a silent connection first, so that idle connections cannot lock out a real player.
void Server::evict_unattached() {
  const auto silent =
      std::ranges::find_if(unattached_, [](const auto& each) { return !each.second->pace; });
  context_.refuse((silent == unattached_.end() ? unattached_.begin() : silent)->first,
                  Refusal::busy);
}

void Server::receive_line(ConnectionId peer, std::string_view line, Milliseconds now) {
  context_.now = now;
  const auto found = peers_.find(peer);
  if (found == peers_.end()) return;
  PeerState& state = found->second;
  state.last_line_at = now;
  Fields fields(line);
  if (!state.line_limit.try_acquire(now)) {
    context_.refuse(peer, Refusal::busy);
  } else if (state.table != 0) {
    const std::string_view word = fields.word();
    tables_.at(state.table).table->handle_message(peer, word, fields);
  } else {
    state.pace ? handle_unattached(peer, state, fields) : handle_greeting(peer, state, fields);
    if (!fields.is_valid()) context_.refuse(peer, Refusal::nonsense);
  }
  clean_up(state.table);
}

void Server::handle_greeting(ConnectionId peer, PeerState& state, Fields& fields) {
  if (fields.word() != greeting_word) return fields.invalidate();
  context_.send(peer, greeting_line(limits_.tables > 1 ? 1 : 0));
  if (fields.word() != fmt::to_string(protocol_version)) {
    return context_.refuse(peer, Refusal::version);
  }
  state.pace = fields.number(0, max_pace);
}

void Server::handle_unattached(ConnectionId peer, PeerState& state, Fields& fields) {
  const std::string_view word = fields.word();
  if (state.awaits_code_check) return fields.invalidate();
  if (word == "tables") return list_tables(peer);
  if (word == "watch") return queue_code_attempt({peer, "", std::string(fields.word()), {}}, state);
  if (word == "game" && limits_.tables > 1) state.plan = std::make_unique<SnapshotReader>();
  if (!state.plan || !state.plan->read(word, fields)) handle_join(peer, state, word, fields);
}

/// A known token gets its own seats back, whatever the request. So a retry after a lost reply never
/// takes a second seat.
void Server::handle_join(ConnectionId peer, PeerState& state, std::string_view word,
                         Fields& fields) {
  Participant participant{peer, *state.pace, fields.token()};
  const std::string_view where = fields.word();
  participant.names = fields.names();
  if (!fields.is_valid()) return;
  if (const int own = table_of(participant.token); own != 0)
    return attach(peer, own).admit(participant);
  if (word == "join") {
    queue_code_attempt({peer, participant.token, std::string(where), participant.names}, state);
  } else if (word == "open") {
    open_for(participant, state);
  } else if (const int number = Fields(where).number();
             word == "knock" && tables_.contains(number)) {
    attach(peer, number).add_knock(participant);
  } else {
    context_.refuse(peer, word == "back" || word == "knock" ? Refusal::closed : Refusal::nonsense);
  }
}

void Server::open_for(const Participant& participant, PeerState& state) {
  std::optional<TableSnapshot> plan = state.plan ? state.plan->take() : std::nullopt;
  if (!plan || !plan->record.has_person() || plan->record.is_finished()) {
    return context_.refuse(participant.peer, Refusal::nonsense);
  }
  const auto is_theirs = [&](const auto& each) { return each.second.address == state.address; };
  if (std::ssize(tables_) >= limits_.tables ||
      (!state.address.empty() &&
       std::ranges::count_if(tables_, is_theirs) >= limits_.tables_per_address)) {
    return context_.refuse(participant.peer, Refusal::busy);
  }
  open(participant.token, *std::move(plan));
  tables_.at(last_table_).address = state.address;
  attach(participant.peer, last_table_).admit(participant);
}

void Server::queue_code_attempt(CodeAttempt attempt, PeerState& state) {
  const auto is_theirs = [&](const CodeAttempt& each) {
    return peers_.at(each.peer).address == state.address;
  };
  if (std::ranges::count_if(code_attempts_, is_theirs) == max_attempts_per_address) {
    return context_.refuse(attempt.peer, Refusal::busy);
  }
  state.awaits_code_check = true;
  code_attempts_.push_back(std::move(attempt));
  check_code_attempts();
}

void Server::check_code_attempts() {
  while (!code_attempts_.empty() && wrong_code_limit_.ready_at() <= context_.now) {
    const CodeAttempt attempt = std::move(code_attempts_.front());
    code_attempts_.pop_front();
    if (const int table = table_with(attempt.code); table != 0) {
      const int pace = *peers_.at(attempt.peer).pace;
      attach(attempt.peer, table).admit({attempt.peer, pace, attempt.token, attempt.names});
    } else {
      wrong_code_limit_.try_acquire(context_.now);
      context_.refuse(attempt.peer, Refusal::wrong_code);
    }
  }
}

/// The newest come first, and those with a free seat before the others.
void Server::list_tables(ConnectionId peer) {
  std::string lines;
  int listed = 0;
  for (const bool has_room : {true, false}) {
    for (auto each = tables_.rbegin(); each != tables_.rend() && listed < max_listed_tables;
         ++each) {
      const Table& table = *each->second.table;
      if (table.is_over() || table.has_begun() == has_room) continue;
      lines += listing_line(table.listing());
      ++listed;
    }
  }
  context_.send(peer, lines + line_of({"listed"}));
}

int Server::table_of(std::string_view token) const {
  for (const auto& [number, hosted] : tables_) {
    if (hosted.table->knows(token)) return number;
  }
  return 0;
}

int Server::table_with(std::string_view code) const {
  for (const auto& [number, hosted] : tables_) {
    if (hosted.table->code() == code) return number;
  }
  return 0;
}

Table& Server::attach(ConnectionId peer, int table) {
  PeerState& state = peers_.at(peer);
  state.table = table;
  state.plan.reset();
  unattached_.erase(peer);
  return *tables_.at(table).table;
}

void Server::on_disconnect(ConnectionId peer, Milliseconds now) {
  context_.now = now;
  remove_peer(peer);
  clean_up();
}

void Server::remove_peer(ConnectionId peer) {
  const auto gone = peers_.extract(peer);
  unattached_.erase(peer);
  std::erase_if(code_attempts_, [&](const CodeAttempt& attempt) { return attempt.peer == peer; });
  if (!gone || !tables_.contains(gone.mapped().table)) return;
  tables_.at(gone.mapped().table).table->on_disconnect(peer);
  clean_up(gone.mapped().table);
}

/// Closes the table if it is abandoned, and removes the peers that have been refused.
void Server::clean_up(int table) {
  if (const auto found = tables_.find(table);
      found != tables_.end() && found->second.table->is_abandoned()) {
    found->second.table->close();
    tables_.erase(found);
  }
  for (const ConnectionId peer : std::exchange(context_.refused_peers, {})) remove_peer(peer);
}

void Server::receive(int table, int id, const session::EngineReply& reply, Milliseconds now) {
  context_.now = now;
  if (tables_.contains(table)) tables_.at(table).table->receive(id, reply);
  clean_up(table);
}

Milliseconds Server::next_wake() const {
  Milliseconds first = code_attempts_.empty() ? never : wrong_code_limit_.ready_at();
  for (const auto& [peer, state] : unattached_) {
    if (!state->awaits_code_check)
      first = std::min(first, state->last_line_at + unattached_timeout);
  }
  for (const auto& [number, hosted] : tables_) first = std::min(first, hosted.table->due());
  return first;
}

void Server::wake(Milliseconds now) {
  context_.now = now;
  for (const auto& [peer, state] : unattached_) {
    const bool has_timed_out =
        !state->awaits_code_check && state->last_line_at + unattached_timeout <= now;
    if (has_timed_out) context_.refuse(peer, Refusal::busy);
  }
  check_code_attempts();
  clean_up();
  std::vector<int> due;
  for (const auto& [number, hosted] : tables_) {
    if (hosted.table->due() <= now) due.push_back(number);
  }
  for (const int number : due) {
    tables_.at(number).table->wake();
    clean_up(number);
  }
}

}  // namespace slidestop::net
