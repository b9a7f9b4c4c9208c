// Plays at many tables of a server on loopback, a move a second at each, and says how long a move
// takes to reach the other player. tests/bench/net-load runs it beside a server.

#include <fmt/format.h>
#include <sys/resource.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <deque>
#include <list>

#include "base/text.hpp"
#include "net/client_transport.hpp"
#include "net/guest_player.hpp"
#include "os/clock.hpp"
#include "os/portable.hpp"

namespace slidestop::test {
namespace {

using Clock = std::chrono::steady_clock;

std::string new_token() { return net::make_token(os::random_bits(), os::random_bits()); }

struct BenchClient {
  BenchClient(net::JoinRequest join_request, const net::Endpoint& server)
      : transport(std::move(join_request)) {
    transport.connect({server}, 0);
  }

  net::ClientTransport transport;
  GuestPlayer player;
};

class LoadedTable {
 public:
  LoadedTable(Game game, const net::Endpoint& server, net::Milliseconds first_move)
      : server_(server), moves_at_(first_move) {
    clients_.emplace_back(
        net::JoinRequest{
            .token = new_token(), .names = {"Ada"}, .plan = plan_of(game, "Ada,guest")},
        server);
  }

  bool has_begun() const { return clients_.back().player.game_session != nullptr; }

  void watch(os::PollSet& polls) {
    for (BenchClient& client : clients_) client.transport.watch(polls);
    polls.wake_by(moves_at_);
  }

  void advance(const os::PollSet& polls, net::Milliseconds now, std::vector<double>& delays) {
    for (BenchClient& client : clients_) {
      if (!client.transport.advance(polls, now)) continue;
      client.player.sync(client.transport.client());
      const bool has_event = client.player.count_received<session::Event>() > 0;
      client.player.received.clear();
      if (&client != receiver_ || !has_event) continue;
      delays.push_back(std::chrono::duration<double, std::milli>(Clock::now() - sent_at_).count());
      receiver_ = nullptr;
    }
    const std::string& code = clients_.front().transport.client().code();
    if (clients_.size() == 1 && !code.empty())
      clients_.emplace_back(net::JoinRequest{new_token(), {"Ben"}, code}, server_);
  }

  /// Returns how many moves were made, which is at most one.
  int move(net::Milliseconds now, Random& random) {
    if (moves_at_ > now) return 0;
    moves_at_ += 1000;
    for (BenchClient& client : clients_) {
      if (client.transport.client().has_ended()) client.transport.client().ask_for_rematch();
      if (!client.player.is_to_choose() || receiver_ != nullptr) continue;
      receiver_ = &client == &clients_.front() ? &clients_.back() : &clients_.front();
      sent_at_ = Clock::now();
      client.player.choose_at_random(random);
      client.player.sync(client.transport.client());
      os::PollSet unused;
      client.transport.watch(unused);
      return 1;
    }
    return 0;
  }

 private:
  net::Endpoint server_;
  std::deque<BenchClient> clients_;
  net::Milliseconds moves_at_;
  const BenchClient* receiver_ = nullptr;
  Clock::time_point sent_at_;
};

/// Begins games and leaves them, a few at a time. False if the server refuses one.
bool leave_games_waiting(const net::Endpoint& server, int count) {
  std::list<BenchClient> clients;
  while (count > 0 || !clients.empty()) {
    for (; count > 0 && clients.size() < 20; --count) {
      const Game game = all_games.at(static_cast<std::size_t>(count) % all_games.size());
      clients.emplace_back(
          net::JoinRequest{
              .token = new_token(), .names = {"Ada", "Ben"}, .plan = plan_of(game, "Ada,Ben")},
          server);
    }
    os::PollSet polls;
    for (BenchClient& client : clients) client.transport.watch(polls);
    polls.sleep();
    for (BenchClient& client : clients) {
      client.transport.advance(polls, os::steady_milliseconds());
      if (client.transport.client().state() == net::Client::State::refused) return false;
    }
    clients.remove_if(
        [](const BenchClient& client) { return client.transport.client().game_id() != 0; });
  }
  return true;
}

int load(const net::Endpoint& server, int count, int seconds) {
  constexpr net::Milliseconds setup_timeout = 60'000;
  std::deque<LoadedTable> tables;
  std::vector<double> delays;
  Random random(1);
  os::PollSet polls;
  net::Milliseconds ends_at = os::steady_milliseconds() + setup_timeout;
  bool is_measuring = false;
  int moves = 0;
  for (net::Milliseconds now = 0; (now = os::steady_milliseconds()) < ends_at;) {
    for (LoadedTable& table : tables) table.advance(polls, now, delays);
    if (!is_measuring) {
      const auto waiting = std::ranges::count(tables, false, &LoadedTable::has_begun);
      if (waiting < 20 && std::ssize(tables) < count) {
        tables.emplace_back(all_games.at(tables.size() % all_games.size()), server,
                            now + random.below(1000));
      } else if (waiting == 0) {
        is_measuring = true;
        fmt::print("Measuring\n");
        std::fflush(stdout);
        ends_at = now + seconds * 1000;
        delays.clear();
        moves = 0;
      }
    }
    for (LoadedTable& table : tables) moves += table.move(now, random);
    polls.clear();
    for (LoadedTable& table : tables) table.watch(polls);
    polls.wake_by(is_measuring ? ends_at : now + 1);
    polls.sleep();
  }
  if (!is_measuring || delays.empty()) {
    fmt::print(stderr, "The tables could not all be opened.\n");
    return 1;
  }
  std::ranges::sort(delays);
  fmt::print(
      "{} tables, {} moves made and {} heard: median {:.2f} ms, 99% within {:.2f} ms, slowest "
      "{:.2f} ms\n",
      count, moves, delays.size(), delays[delays.size() / 2], delays[delays.size() * 99 / 100],
      delays.back());
  std::fflush(stdout);
  return 0;
}

}  // namespace
}  // namespace slidestop::test

int main(int argc, char** argv) {
  using namespace slidestop;
  const std::vector<std::string> words(argv + 1, argv + argc);
  const int port = words.size() == 4 ? parse_number(words[0]).value_or(0) : 0;
  if (port == 0) {
    fmt::print(stderr, "Usage: net-load PORT TABLES SECONDS WAITING\n");
    return 2;
  }
  rlimit descriptors{};
  getrlimit(RLIMIT_NOFILE, &descriptors);
  descriptors.rlim_cur = descriptors.rlim_max;
  setrlimit(RLIMIT_NOFILE, &descriptors);
  const net::Endpoint server = *net::endpoint_of(net::Address{"localhost", port});
  if (!test::leave_games_waiting(server, parse_number(words[3]).value_or(0))) return 1;
  return test::load(server, parse_number(words[1]).value_or(1), parse_number(words[2]).value_or(1));
}
