// The part of Server that lets members in, shows them their games, and obeys the operator.

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "net/server.hpp"
#include "table_registry.hpp"

namespace slidestop::net {
namespace {

constexpr std::size_t max_listed_games = 200;
constexpr int max_listed_invitations = 50;

}  // namespace

void Server::open_club(std::optional<Roster> roster, std::vector<session::Summary> games) {
  context_.club = &club_.emplace(context_.services, std::move(roster), std::move(games));
}

/// False if `word` is not one of a club's messages.
bool Server::handle_club_message(ConnectionId peer, PeerState& state, std::string_view word,
                                 Fields& fields) {
  if (std::exchange(state.is_enrolling, false)) {
    const std::string name = fields.name();
    word == "names" && fields.is_valid() ? log_in(peer, state, club_->enrol(state.token, name))
                                         : fields.invalidate();
  } else if (word == "enrol") {
    state.token = fields.token();
    if (fields.is_valid())
      queue_code_attempt(peer, {CodeAttempt::Kind::enrol, std::string(fields.word())});
  } else if (word == "member") {
    handle_member(peer, state, fields);
  } else if (word == "decline" && state.member != no_member) {
    const int number = fields.number();
    if (Table* const table = tables_->find(number)) table->decline_challenge(state.member);
    tables_->update(number);
  } else if (word == "expel") {
    handle_expel(peer, fields);
  } else {
    return false;
  }
  return true;
}

void Server::handle_member(ConnectionId peer, PeerState& state, Fields& fields) {
  const std::string token = fields.token();
  const std::vector<std::string> names = fields.names();
  const Member* const member = club_->with_prefix(token_prefix(token));
  if (!fields.is_valid() || member == nullptr || member->token != token) return fields.invalidate();
  if (member->is_removed) return context_.refuse(peer, Refusal::removed);
  if (!names.empty()) club_->offer_name(member->id, names.front());
  log_in(peer, state, member);
}

void Server::log_in(ConnectionId peer, PeerState& state, const Member* member) {
  if (member == nullptr) return context_.refuse(peer, Refusal::busy);
  state.member = member->id;
  context_.send(peer, line_of({"club", member->name}));
}

void Server::handle_expel(ConnectionId peer, Fields& fields) {
  const bool is_operator = fields.token() == club_->roster().operator_token;
  const Member* const member = club_->find(fields.number());
  if (!is_operator || member == nullptr) return fields.invalidate();
  club_->remove(member->id);
  for (const int number : tables_->of_member(member->id)) {
    tables_->find(number)->expel_removed_members();
    tables_->update(number);
  }
  for (const auto& [other, state] : peers_) {
    if (state.member == member->id) context_.refuse(other, Refusal::removed);
  }
  context_.outbox.push_back({peer, line_of({"expelled"}), true});
  context_.refused_peers.push_back(peer);
}

/// A member's games, the most urgent first. The members and standings follow if they have changed.
std::string Server::member_lines(PeerState& state) {
  std::set<int> numbers = tables_->of_member(state.member);
  const std::set<int>& invitations = tables_->invitations();
  auto invitation = invitations.rbegin();
  for (int count = 0; count < max_listed_invitations && invitation != invitations.rend(); ++count)
    numbers.insert(*invitation++);
  std::vector<ClubGame> games;
  for (const int number : numbers) {
    if (auto game = tables_->find(number)->club_game_for(state.member))
      games.push_back(*std::move(game));
  }
  std::ranges::stable_sort(games, {}, &ClubGame::status);
  games.resize(std::min(games.size(), max_listed_games));
  std::string lines;
  for (const ClubGame& game : games) lines += club_game_line(game);
  if (std::exchange(state.club_revision, club_->revision()) == club_->revision()) return lines;
  lines += line_of({"members"});
  for (const Member& member : club_->roster().members) {
    if (!member.is_removed && member.id != state.member)
      lines += fmt::format("member {} {}\n", member.id, member.name);
  }
  for (const Standing& standing : club_->standings()) lines += standing_line(standing);
  return lines;
}

}  // namespace slidestop::net
