#include "net/server.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "net/invitation.hpp"
#include "table_registry.hpp"

namespace slidestop::net {
namespace {

constexpr Milliseconds unattached_timeout = 10'000;
constexpr int max_listed_tables = 50;
constexpr std::size_t max_suspect_addresses = 4096;

/// Bounds the memory of a table that costs its owner one request.
constexpr int max_planned_actions = 300;

}  // namespace

void ServerContext::refuse(ConnectionId peer, Refusal refusal) {
  const std::string line = refusal_line(refusal);
  services.log(fmt::format("visitor {}: {}", peer, line.substr(0, line.size() - 1)));
  outbox.push_back({peer, line, true});
  refused_peers.push_back(peer);
}

Server::Server(ServerServices& services, Limits limits, Milliseconds now)
    : context_{services, now},
      limits_(limits),
      host_id_(services.random_bits()),
      tables_(std::make_unique<TableRegistry>()) {}

Server::~Server() = default;

std::vector<OutgoingMessage> Server::take_messages() { return std::exchange(context_.outbox, {}); }

std::size_t Server::table_count() const { return tables_->size(); }

void Server::open(int number, const std::string& owner, int animal, TableSnapshot plan) {
  if (tables_->find(number) != nullptr) return;
  const Participant participant{.animal = animal, .token = owner};
  tables_->add(std::make_unique<Table>(context_, number, participant, std::move(plan), no_member));
  clean_up(number);
}

bool Server::restore(int number, std::string_view text) {
  // Even a file that cannot be read keeps its number, so that it is never written over.
  last_table_ = std::max(last_table_, number);
  auto table = Table::restore(context_, number, text);
  if (!table) return false;
  tables_->add(std::move(table));
  clean_up(number);
  return true;
}

void Server::close_table(int number) {
  tables_->close(number);
  clean_up();
}

void Server::on_connect(ConnectionId peer, const std::string& address, Milliseconds now) {
  context_.now = now;
  context_.services.log(
      fmt::format("visitor {}: came from {}", peer, address.empty() ? "this machine" : address));
  const auto from_there = peers_per_address_.find(address);
  const bool is_address_full = !address.empty() && from_there != peers_per_address_.end() &&
                               from_there->second >= limits_.connections_per_address;
  if (std::ssize(peers_) >= limits_.connections || is_address_full) {
    context_.refuse(peer, Refusal::busy);
  } else {
    if (std::ssize(unattached_) >= limits_.unattached) evict_unattached();
    peers_.emplace(peer, PeerState{address, now});
    ++peers_per_address_[address];
    unattached_.insert(peer);
    drops_idle_at_ = std::min(drops_idle_at_, now + unattached_timeout);
  }
  clean_up();
}

/// Evicts a silent connection, or else the oldest from the busiest address, so that a flood cannot
/// lock out a real player.
void Server::evict_unattached() {
  const auto nuisance = [this](ConnectionId peer) {
    const PeerState& state = peers_.at(peer);
    return std::pair(peers_per_address_.at(state.address), !state.pace);
  };
  context_.refuse(*std::ranges::max_element(unattached_, {}, nuisance), Refusal::busy);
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
  } else if (Table* const table = tables_->find(state.table)) {
    const std::string_view word = fields.word();
    table->handle_message(peer, word, fields);
  } else {
    state.pace ? handle_unattached(peer, state, fields) : handle_greeting(peer, state, fields);
    if (!fields.is_valid()) context_.refuse(peer, Refusal::nonsense);
  }
  clean_up(state.table);
}

void Server::handle_greeting(ConnectionId peer, PeerState& state, Fields& fields) {
  if (fields.word() != greeting_word) return fields.invalidate();
  context_.send(peer, greeting_line(club_ ? 1 : 0, host_id_));
  if (fields.word() != fmt::to_string(protocol_version)) {
    return context_.refuse(peer, Refusal::version);
  }
  state.pace = fields.number(0, max_pace);
  state.animal = fields.animal();
}

void Server::handle_unattached(ConnectionId peer, PeerState& state, Fields& fields) {
  const std::string_view word = fields.word();
  if (state.attempt) return fields.invalidate();
  if (word == "tables") return list_tables(peer, state);
  if (word == "seek") return handle_seek(peer, fields.word());
  if (word == "watch") {
    state.token.clear();
    return queue_code_attempt(peer, {CodeAttempt::Kind::watch, std::string(fields.word())});
  }
  if (club_ && handle_club_message(peer, state, word, fields)) return;
  if (club_ && word == "game") state.plan = std::make_unique<SnapshotReader>();
  if (!state.plan || !state.plan->read(word, fields))
    handle_seat_request(peer, state, word, fields);
}

void Server::handle_seek(ConnectionId peer, std::string_view prefix) {
  const Member* const member = club_ ? club_->with_prefix(prefix) : nullptr;
  if (member != nullptr)
    return context_.send(peer, line_of({"found", prefix, token_proof(member->token)}));
  const auto* const holder = tables_->with_token_prefix(prefix);
  if (holder == nullptr) return context_.send(peer, line_of({"missing"}));
  context_.send(peer,
                line_of({"found", prefix, token_proof(holder->token), fmt::to_string(holder->table),
                         name_of(tables_->find(holder->table)->game())}));
}

void Server::handle_seat_request(ConnectionId peer, PeerState& state, std::string_view word,
                                 Fields& fields) {
  state.token = fields.token();
  if (word == "join" || word == "knock") state.seats = fields.number(1, max_seats);
  if (!fields.is_valid()) return;
  const auto* const holder = tables_->with_token_prefix(token_prefix(state.token));
  if (word == "back") {
    if (holder == nullptr || holder->token != state.token)
      return context_.refuse(peer, Refusal::closed);
    Table& own = *tables_->find(holder->table);
    own.admit(attach(peer, own));
  } else if (holder != nullptr && holder->token != state.token) {
    fields.invalidate();
  } else if (word == "join") {
    queue_code_attempt(peer, {CodeAttempt::Kind::join, std::string(fields.word())});
  } else if (word == "knock") {
    Table* const table = tables_->find(fields.number());
    table == nullptr ? context_.refuse(peer, Refusal::closed)
                     : table->add_knock(attach(peer, *table));
  } else {
    word == "open" && holder == nullptr ? open_for(peer, state, Fields(fields.word()).number())
                                        : fields.invalidate();
  }
}

void Server::open_for(ConnectionId peer, PeerState& state, MemberId challenged) {
  std::optional<TableSnapshot> plan = state.plan ? state.plan->take() : std::nullopt;
  if (!plan || !plan->record.has_person() || plan->record.is_finished() ||
      plan->record.history.size() > max_planned_actions) {
    return context_.refuse(peer, Refusal::nonsense);
  }
  if (challenged != no_member) {
    const Member* const other = state.member == no_member ? nullptr : club_->find(challenged);
    if (other == nullptr || other->is_removed) return context_.refuse(peer, Refusal::declined);
  }
  const Participant owner{peer, state.address, 0, state.animal, state.member, state.token};
  if (!tables_->make_room(owner.origin(), limits_.tables, limits_.tables_per_origin)) {
    return context_.refuse(peer, Refusal::busy);
  }
  Table& table = tables_->add(
      std::make_unique<Table>(context_, ++last_table_, owner, *std::move(plan), challenged));
  table.admit(attach(peer, table));
}

void Server::queue_code_attempt(ConnectionId peer, CodeAttempt attempt) {
  peers_.at(peer).attempt = std::move(attempt);
  code_queue_.push_back(peer);
  check_code_attempts();
}

void Server::check_code_attempts() {
  const auto wrong_codes_of = [this](ConnectionId peer) {
    const auto found = wrong_codes_.find(peers_.at(peer).address);
    return found == wrong_codes_.end() ? 0 : found->second;
  };
  while (!code_queue_.empty() && wrong_code_limit_.ready_at() <= context_.now) {
    const ConnectionId peer = *std::ranges::min_element(code_queue_, {}, wrong_codes_of);
    std::erase(code_queue_, peer);
    PeerState& state = peers_.at(peer);
    state.last_line_at = context_.now;
    if (accept_code(peer, std::exchange(state.attempt, std::nullopt).value())) continue;
    if (wrong_codes_.size() == max_suspect_addresses) wrong_codes_.clear();
    ++wrong_codes_[state.address];
    wrong_code_limit_.try_acquire(context_.now);
    context_.refuse(peer, Refusal::wrong_code);
  }
}

/// False if the code is wrong.
bool Server::accept_code(ConnectionId peer, const CodeAttempt& attempt) {
  if (attempt.kind == CodeAttempt::Kind::enrol) {
    if (attempt.code != club_->roster().code && attempt.code != club_->roster().ssh_pass)
      return false;
    peers_.at(peer).is_enrolling = true;
    drops_idle_at_ = std::min(drops_idle_at_, context_.now + unattached_timeout);
    context_.send(peer, line_of({"welcome"}));
    return true;
  }
  Table* const table = tables_->with_code(attempt.code);
  if (table != nullptr) table->welcome(attach(peer, *table));
  return table != nullptr;
}

/// The newest come first, and those with a free seat before the others.
void Server::list_tables(ConnectionId peer, PeerState& state) {
  std::string lines = state.member == no_member ? "" : member_lines(state);
  const std::set<int>& numbers = tables_->public_tables();
  int listed = 0;
  for (const bool has_room : {true, false}) {
    for (auto each = numbers.rbegin(); each != numbers.rend() && listed < max_listed_tables;
         ++each) {
      const Table& table = *tables_->find(*each);
      if (table.has_begun() == has_room) continue;
      lines += listing_line(table.listing());
      ++listed;
    }
  }
  context_.send(peer, lines + line_of({"listed"}));
}

Participant Server::attach(ConnectionId peer, const Table& table) {
  PeerState& state = peers_.at(peer);
  state.table = table.number();
  state.plan.reset();
  unattached_.erase(peer);
  if (unattached_.empty()) drops_idle_at_ = never;
  return {peer,        state.address, state.pace.value_or(0), state.animal, state.member,
          state.token, state.seats};
}

void Server::on_disconnect(ConnectionId peer, Milliseconds now) {
  context_.now = now;
  remove_peer(peer);
  clean_up();
}

void Server::remove_peer(ConnectionId peer) {
  const auto gone = peers_.extract(peer);
  if (!gone) return;
  const PeerState& state = gone.mapped();
  if (--peers_per_address_[state.address] == 0) peers_per_address_.erase(state.address);
  unattached_.erase(peer);
  if (unattached_.empty()) drops_idle_at_ = never;
  std::erase(code_queue_, peer);
  if (Table* const table = tables_->find(state.table)) table->on_disconnect(peer);
  clean_up(state.table);
}

/// Brings the table's entry up to date, and removes the peers that have been refused.
void Server::clean_up(int table) {
  tables_->update(table);
  for (const ConnectionId peer : std::exchange(context_.refused_peers, {})) remove_peer(peer);
}

void Server::receive(int table, int id, const session::EngineReply& reply, Milliseconds now) {
  context_.now = now;
  if (Table* const found = tables_->find(table)) found->receive(id, reply);
  clean_up(table);
}

Milliseconds Server::next_wake() const {
  const Milliseconds next_code = code_queue_.empty() ? never : wrong_code_limit_.ready_at();
  return std::min({next_code, drops_idle_at_, tables_->next_due()});
}

void Server::drop_idle_peers() {
  drops_idle_at_ = never;
  for (const ConnectionId peer : unattached_) {
    const PeerState& state = peers_.at(peer);
    if (state.attempt) continue;
    const Milliseconds deadline = state.last_line_at + unattached_timeout;
    if (deadline <= context_.now) context_.refuse(peer, Refusal::busy);
    if (deadline > context_.now) drops_idle_at_ = std::min(drops_idle_at_, deadline);
  }
}

void Server::wake(Milliseconds now) {
  context_.now = now;
  if (drops_idle_at_ <= now) drop_idle_peers();
  clean_up();
  check_code_attempts();
  clean_up();
  for (const int number : tables_->due_by(now)) {
    if (Table* const table = tables_->find(number)) table->wake();
    clean_up(number);
  }
}

}  // namespace slidestop::net
