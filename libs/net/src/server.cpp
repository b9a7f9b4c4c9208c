#include "net/server.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "net/invitation.hpp"
#include "table.hpp"

namespace slidestop::net {
namespace {

constexpr Milliseconds patience_with_stranger = 10'000;
constexpr int guesses_an_address = 3;
constexpr int longest_list = 50;

}  // namespace

void ServerContext::turn_away(ConnectionId peer, Refusal refusal) {
  const std::string line = refusal_line(refusal);
  services.log(fmt::format("visitor {}: {}", peer, line.substr(0, line.size() - 1)));
  outbox.push_back({peer, line, true});
  dismissed.push_back(peer);
}

Server::Server(ServerServices& services, Limits limits, Milliseconds now)
    : context_{services, now}, limits_(limits) {}

Server::~Server() = default;

std::vector<OutgoingMessage> Server::take_messages() { return std::exchange(context_.outbox, {}); }

void Server::open(const std::string& owner, TableSnapshot plan) {
  if (table_of(owner) != 0) return;
  std::string code;
  do {
    code = make_code(context_.services.random_bits(), limits_.tables == 1 ? short_code : long_code);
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
  for (const auto& [number, opened] : std::exchange(tables_, {})) opened.table->close();
  tidy();
}

void Server::meet(ConnectionId peer, const std::string& address, Milliseconds now) {
  context_.now = now;
  context_.services.log(
      fmt::format("visitor {}: came from {}", peer, address.empty() ? "this machine" : address));
  const auto is_from_there = [&](const auto& each) { return each.second.address == address; };
  if (std::ssize(guests_) >= limits_.connections ||
      (!address.empty() &&
       std::ranges::count_if(guests_, is_from_there) >= limits_.connections_an_address)) {
    context_.turn_away(peer, Refusal::busy);
  } else {
    if (std::ssize(strangers_) >= limits_.strangers) make_room_for_stranger();
    strangers_[peer] = &guests_.emplace(peer, Guest{address, now}).first->second;
  }
  tidy();
}

/// A crowd that says nothing must not keep out someone who has come to play.
void Server::make_room_for_stranger() {
  const auto silent =
      std::ranges::find_if(strangers_, [](const auto& each) { return !each.second->pace; });
  context_.turn_away((silent == strangers_.end() ? strangers_.begin() : silent)->first,
                     Refusal::busy);
}

void Server::hear(ConnectionId peer, std::string_view line, Milliseconds now) {
  context_.now = now;
  const auto found = guests_.find(peer);
  if (found == guests_.end()) return;
  Guest& guest = found->second;
  guest.heard_at = now;
  Fields fields(line);
  if (!guest.lines.spend(now)) {
    context_.turn_away(peer, Refusal::busy);
  } else if (guest.table != 0) {
    const std::string_view word = fields.word();
    tables_.at(guest.table).table->hear(peer, word, fields);
  } else {
    guest.pace ? hear_stranger(peer, guest, fields) : greet(peer, guest, fields);
    if (!fields.is_sound()) context_.turn_away(peer, Refusal::nonsense);
  }
  tidy(guest.table);
}

void Server::greet(ConnectionId peer, Guest& guest, Fields& fields) {
  if (fields.word() != greeting_word) return fields.spoil();
  context_.send(peer, greeting_line(limits_.tables > 1 ? 1 : 0));
  if (fields.word() != fmt::to_string(protocol_version)) {
    return context_.turn_away(peer, Refusal::version);
  }
  guest.pace = fields.number(0, slowest_pace);
}

void Server::hear_stranger(ConnectionId peer, Guest& guest, Fields& fields) {
  const std::string_view word = fields.word();
  if (guest.is_guessing) return fields.spoil();
  if (word == "tables") return list_tables(peer);
  if (word == "watch") return queue_guess({peer, "", std::string(fields.word()), {}}, guest);
  if (word == "game" && limits_.tables > 1) guest.plan = std::make_unique<SnapshotReader>();
  if (!guest.plan || !guest.plan->read(word, fields)) hear_arrival(peer, guest, word, fields);
}

/// Whatever they ask for, those whose token is known get their own seats. So asking twice, after
/// an answer has been lost, never takes a second seat.
void Server::hear_arrival(ConnectionId peer, Guest& guest, std::string_view word, Fields& fields) {
  Arrival arrival{peer, *guest.pace, fields.token()};
  const std::string_view where = fields.word();
  arrival.names = fields.names();
  if (!fields.is_sound()) return;
  if (const int own = table_of(arrival.token); own != 0) return attach(peer, own).welcome(arrival);
  if (word == "join") {
    queue_guess({peer, arrival.token, std::string(where), arrival.names}, guest);
  } else if (word == "open") {
    open_for(arrival, guest);
  } else if (const int number = Fields(where).number();
             word == "knock" && tables_.contains(number)) {
    attach(peer, number).announce(arrival);
  } else {
    context_.turn_away(peer,
                       word == "back" || word == "knock" ? Refusal::closed : Refusal::nonsense);
  }
}

void Server::open_for(const Arrival& arrival, Guest& guest) {
  std::optional<TableSnapshot> plan = guest.plan ? guest.plan->take() : std::nullopt;
  if (!plan || !plan->record.has_person() || plan->record.is_finished()) {
    return context_.turn_away(arrival.peer, Refusal::nonsense);
  }
  const auto is_theirs = [&](const auto& each) { return each.second.address == guest.address; };
  if (std::ssize(tables_) >= limits_.tables ||
      (!guest.address.empty() &&
       std::ranges::count_if(tables_, is_theirs) >= limits_.tables_an_address)) {
    return context_.turn_away(arrival.peer, Refusal::busy);
  }
  open(arrival.token, *std::move(plan));
  tables_.at(last_table_).address = guest.address;
  attach(arrival.peer, last_table_).welcome(arrival);
}

void Server::queue_guess(Guess guess, Guest& guest) {
  const auto is_theirs = [&](const Guess& each) {
    return guests_.at(each.peer).address == guest.address;
  };
  if (std::ranges::count_if(guesses_, is_theirs) == guesses_an_address) {
    return context_.turn_away(guess.peer, Refusal::busy);
  }
  guest.is_guessing = true;
  guesses_.push_back(std::move(guess));
  check_guesses();
}

void Server::check_guesses() {
  while (!guesses_.empty() && wrong_codes_.ready_at() <= context_.now) {
    const Guess guess = std::move(guesses_.front());
    guesses_.pop_front();
    if (const int table = table_with(guess.code); table != 0) {
      const int pace = *guests_.at(guess.peer).pace;
      attach(guess.peer, table).welcome({guess.peer, pace, guess.token, guess.names});
    } else {
      wrong_codes_.spend(context_.now);
      context_.turn_away(guess.peer, Refusal::wrong_code);
    }
  }
}

/// The newest come first, and those with a free seat before the others.
void Server::list_tables(ConnectionId peer) {
  std::string lines;
  int listed = 0;
  for (const bool has_room : {true, false}) {
    for (auto each = tables_.rbegin(); each != tables_.rend() && listed < longest_list; ++each) {
      const Table& table = *each->second.table;
      if (table.is_over() || table.has_begun() == has_room) continue;
      lines += listing_line(table.listing());
      ++listed;
    }
  }
  context_.send(peer, lines + line_of({"listed"}));
}

int Server::table_of(std::string_view token) const {
  for (const auto& [number, opened] : tables_) {
    if (opened.table->knows(token)) return number;
  }
  return 0;
}

int Server::table_with(std::string_view code) const {
  for (const auto& [number, opened] : tables_) {
    if (opened.table->code() == code) return number;
  }
  return 0;
}

Table& Server::attach(ConnectionId peer, int table) {
  Guest& guest = guests_.at(peer);
  guest.table = table;
  guest.plan.reset();
  strangers_.erase(peer);
  return *tables_.at(table).table;
}

void Server::part_with(ConnectionId peer, Milliseconds now) {
  context_.now = now;
  forget(peer);
  tidy();
}

void Server::forget(ConnectionId peer) {
  const auto gone = guests_.extract(peer);
  strangers_.erase(peer);
  std::erase_if(guesses_, [&](const Guess& guess) { return guess.peer == peer; });
  if (!gone || !tables_.contains(gone.mapped().table)) return;
  tables_.at(gone.mapped().table).table->part_with(peer);
  tidy(gone.mapped().table);
}

/// Clears that table away if nobody needs it, and forgets whoever has been turned away.
void Server::tidy(int table) {
  if (const auto found = tables_.find(table);
      found != tables_.end() && found->second.table->is_abandoned()) {
    found->second.table->close();
    tables_.erase(found);
  }
  for (const ConnectionId peer : std::exchange(context_.dismissed, {})) forget(peer);
}

void Server::receive(int table, int id, const session::EngineReply& answer, Milliseconds now) {
  context_.now = now;
  if (tables_.contains(table)) tables_.at(table).table->receive(id, answer);
  tidy(table);
}

Milliseconds Server::next_wake() const {
  Milliseconds first = guesses_.empty() ? never : wrong_codes_.ready_at();
  for (const auto& [peer, guest] : strangers_) {
    if (!guest->is_guessing) first = std::min(first, guest->heard_at + patience_with_stranger);
  }
  for (const auto& [number, opened] : tables_) first = std::min(first, opened.table->due());
  return first;
}

void Server::wake(Milliseconds now) {
  context_.now = now;
  for (const auto& [peer, guest] : strangers_) {
    const bool is_stalling = !guest->is_guessing && guest->heard_at + patience_with_stranger <= now;
    if (is_stalling) context_.turn_away(peer, Refusal::busy);
  }
  check_guesses();
  tidy();
  std::vector<int> due;
  for (const auto& [number, opened] : tables_) {
    if (opened.table->due() <= now) due.push_back(number);
  }
  for (const int number : due) {
    tables_.at(number).table->wake();
    tidy(number);
  }
}

}  // namespace slidestop::net
