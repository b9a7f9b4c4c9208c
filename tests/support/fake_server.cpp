#include "support/fake_server.hpp"

#include <utility>

#include "base/text.hpp"
#include "net/invitation.hpp"
#include "support/stub_tutor.hpp"

namespace slidestop::test {
namespace {

std::vector<std::string_view> whole_lines(std::string_view text) {
  std::vector<std::string_view> lines = split(text, '\n');
  lines.pop_back();
  return lines;
}

}  // namespace

FakeServer::FakeServer(net::Limits own_limits, std::uint64_t seed, Kind kind)
    : limits_(own_limits), kind_(kind), random_(seed) {
  restart();
}

void FakeServer::restart() {
  for (const auto& [peer, client] : std::exchange(clients_, {})) client->disconnect();
  computer_moves_.clear();
  server_ = std::make_unique<net::Server>(static_cast<ServerServices&>(*this), limits_, now_);
  std::vector<session::Summary> games;
  games.reserve(archived.size());
  for (const auto& [id, record] : archived)
    games.push_back(session::summarise(record, tutor(record.history.game())));
  if (kind_ == Kind::club) server_->open_club(net::parse_roster(club_file), games);
  for (const auto& [table, text] : std::map(files)) server_->restore(table, text);
}

std::string FakeServer::fresh_token() { return net::make_token(random_.next(), random_.next()); }

net::ConnectionId FakeServer::meet(const std::string& address) {
  server_->on_connect(++last_id_, address, now_);
  return last_id_;
}

void FakeServer::connect_client(net::Client& client, const std::string& address) {
  drop_client(client);
  clients_[meet(address)] = &client;
  client.set_time(now_);
  client.connect();
}

void FakeServer::drop_client(net::Client& client) {
  std::erase_if(clients_, [&](const auto& each) {
    if (each.second == &client) server_->on_disconnect(each.first, now_);
    return each.second == &client;
  });
  client.disconnect();
}

void FakeServer::receive_lines(net::ConnectionId peer, std::string_view lines) {
  for (const std::string_view line : whole_lines(lines)) server_->receive_line(peer, line, now_);
}

std::string FakeServer::say(net::ConnectionId peer, std::string_view lines) {
  receive_lines(peer, lines);
  pump();
  return std::exchange(outbox[peer], "");
}

void FakeServer::browse(net::LobbyClient& client, const std::function<void()>& act) {
  const net::ConnectionId peer = meet();
  const auto exchange = [&] {
    for (std::string lines; !(lines = client.take_lines()).empty();) {
      const std::string reply = say(peer, lines);
      for (const std::string_view line : whole_lines(reply)) client.receive_line(line);
    }
  };
  client.connect();
  exchange();
  if (act) act();
  exchange();
  server_->on_disconnect(peer, now_);
}

bool FakeServer::deliver() {
  const std::vector<net::OutgoingMessage> messages = server_->take_messages();
  for (const net::OutgoingMessage& message : messages) {
    const auto found = clients_.find(message.to);
    if (found == clients_.end()) {
      outbox[message.to] += message.lines;
      continue;
    }
    if (cut_off.contains(found->second)) continue;
    for (const std::string_view line : whole_lines(message.lines))
      found->second->receive_line(line);
    if (message.is_last) clients_.erase(found);
  }
  return !messages.empty();
}

bool FakeServer::pump() {
  bool has_delivered = false;
  while (true) {
    for (const auto& [peer, client] : clients_) {
      if (!cut_off.contains(client)) receive_lines(peer, client->take_lines());
    }
    for (const ComputerMove& move : std::exchange(computer_moves_, {})) {
      server_->receive(move.table, move.id, {.action = move.action}, now_);
    }
    if (server_->next_wake() <= now_) server_->wake(now_);
    const bool has_more = deliver();
    if (!has_more && computer_moves_.empty()) return has_delivered;
    has_delivered = has_delivered || has_more;
  }
}

void FakeServer::advance_clock(net::Milliseconds time) {
  now_ += time;
  for (const auto& [peer, client] : clients_) client->set_time(now_);
  pump();
}

const session::Tutor& FakeServer::tutor(Game game) const { return stub_tutor(game); }

void FakeServer::think(int table, int id, const session::EngineRequest& request) {
  const std::vector<Action> choices = choices_of(request.history.current());
  computer_moves_.push_back(
      {table, id, choices.at(random_.below(static_cast<int>(choices.size())))});
}

bool FakeServer::store(int table, std::string_view text) {
  if (!is_disk_full) (table == net::club_file_number ? club_file : files[table]) = text;
  return !is_disk_full;
}

bool FakeServer::append(int table, std::string_view text) {
  if (!is_disk_full) files[table] += text;
  return !is_disk_full;
}

}  // namespace slidestop::test
