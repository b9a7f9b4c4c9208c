// The part of Table that tracks who holds each seat, and who is connected.

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "rules/rivals.hpp"
#include "session/new_game.hpp"
#include "table.hpp"

namespace slidestop::net {
namespace {

constexpr int max_watchers = 32;
constexpr std::size_t max_knockers = 4;

/// The rival who fills an empty seat: one of middle strength.
constexpr std::string_view substitute_id = rival_ids[rival_count / 2 - 1];

Seat remote_person(const std::string& name) { return {.name = name, .occupant = RemotePerson{}}; }

std::string knock_line(const Participant& knocker) {
  return line_of({"knock", fmt::to_string(knocker.peer), names_text(knocker.names)});
}

}  // namespace

bool Table::knows(std::string_view token) const {
  return !token.empty() &&
         (token == owner_ || std::ranges::count(claims_, token, &SeatClaim::token) > 0);
}

Listing Table::listing() const {
  Listing listing{number_, record().history.game(), static_cast<int>(vacant_.count())};
  for (int player = 0; player < players(); ++player) {
    const Seat& seat = record().seats[player];
    if (!vacant_[player] && seat.is_person()) listing.names.push_back(seat.name);
  }
  return listing;
}

Table::ConnectedParticipant* Table::find_connected(ConnectionId peer) {
  const auto found = std::ranges::find(connected_, peer, &ConnectedParticipant::peer);
  return found == connected_.end() ? nullptr : &*found;
}

bool Table::holds_seat(const Participant& who, int player) const {
  return !who.token.empty() && claims_.at(player).token == who.token &&
         record().seats.at(player).is_person();
}

bool Table::is_present(int player) const {
  return std::ranges::any_of(
      connected_, [&](const ConnectedParticipant& each) { return holds_seat(each, player); });
}

void Table::admit(const Participant& participant) {
  const bool watches = participant.token.empty();
  if (watches && std::ranges::count(connected_, "", &ConnectedParticipant::token) == max_watchers) {
    return context_.refuse(participant.peer, Refusal::busy);
  }
  const bool is_new = !watches && !knows(participant.token);
  if (is_new && !has_room_for(participant)) return context_.refuse(participant.peer, Refusal::full);
  // A laptop that wakes up reconnects before its old connection is known to be dead.
  std::erase_if(connected_, [&](const ConnectedParticipant& earlier) {
    if (watches || earlier.token != participant.token) return false;
    context_.refuse(earlier.peer, Refusal::elsewhere);
    return true;
  });
  const ConnectedParticipant& newcomer = connected_.emplace_back(ConnectedParticipant{participant});
  log(fmt::format("visitor {}{}", participant.peer, watches ? " watches" : " sat down"));
  if (!watches) is_new ? give_seats(participant) : give_seats_back(participant);
  send_snapshot(newcomer);
  broadcast(presence_line());
  drain_session();
}

bool Table::has_room_for(const Participant& participant) const {
  return !participant.names.empty() && participant.names.size() <= vacant_.count();
}

void Table::give_seats(const Participant& participant) {
  int player = 0;
  for (const std::string& name : participant.names) {
    while (!vacant_[player]) ++player;
    claims_.at(player) = {participant.token, name};
    change_seat(player, remote_person(name));
  }
}

/// Replaces any computer that was substituting for the player.
void Table::give_seats_back(const Participant& participant) {
  for (int player = 0; player < players() && !is_over(); ++player) {
    const SeatClaim& claim = claims_.at(player);
    if (claim.token != participant.token || holds_seat(participant, player)) continue;
    change_seat(player, remote_person(claim.name));
    drain_session();
  }
}

void Table::change_seat(int player, Seat seat) {
  if (has_begun()) return session_->reseat(player, seat);
  Record changed = record();
  seat.color = changed.seats.at(player).color;
  vacant_[player] = seat.is_person() && claims_.at(player).token.empty();
  changed.seats[player] = seat;
  make_names_unique(changed.seats);
  begin_game(std::move(changed));
  if (!has_begun()) return;
  for (const Participant& each : std::exchange(knockers_, {})) {
    context_.refuse(each.peer, Refusal::full);
  }
}

void Table::add_knock(const Participant& participant) {
  if (!has_room_for(participant)) return context_.refuse(participant.peer, Refusal::full);
  if (knockers_.size() == max_knockers || !knock_limit_.try_acquire(context_.now)) {
    return context_.refuse(participant.peer, Refusal::busy);
  }
  knockers_.push_back(participant);
  context_.send(participant.peer, line_of({"asking"}));
  broadcast(knock_line(participant));
}

void Table::answer_knock(ConnectionId peer, bool lets_in) {
  const auto found = std::ranges::find(knockers_, peer, &Participant::peer);
  if (found == knockers_.end()) return;
  const Participant knocker = *found;
  knockers_.erase(found);
  broadcast(knock_line({peer}));
  lets_in ? admit(knocker) : context_.refuse(peer, Refusal::declined);
}

void Table::on_disconnect(ConnectionId peer) {
  if (std::erase_if(knockers_, [&](const Participant& each) { return each.peer == peer; }) > 0) {
    broadcast(knock_line({peer}));
  }
  if (std::erase_if(connected_,
                    [&](const ConnectedParticipant& each) { return each.peer == peer; }) == 0) {
    return;
  }
  log(fmt::format("visitor {} is away", peer));
  broadcast(presence_line());
  drain_session();
}

/// False if `word` is not a membership message.
bool Table::handle_member_message(const ConnectedParticipant& from, std::string_view word,
                                  Fields& fields) {
  if (word == "admit" || word == "refuse") {
    answer_knock(static_cast<ConnectionId>(fields.number64()), word == "admit");
  } else if (word == "computer") {
    const int player = fields.number(0, players() - 1);
    if (fields.is_valid()) seat_computer(player);
  } else if (word == "again") {
    ask_for_rematch(from);
  } else if (word == "seen") {
    for (SeatClaim& claim : claims_) claim.has_seen_end |= is_over() && claim.token == from.token;
    broadcast(presence_line());
  } else if (word == "leave") {
    handle_leave(from);
  } else {
    return false;
  }
  return true;
}

void Table::seat_computer(int player) {
  if (is_over() || !record().seats[player].is_person() || is_present(player)) return;
  // A win against a substitute must not count as a clean win against the player.
  if (has_begun()) session_->note_outside_help();
  change_seat(player, *parse_computer(record().history.game(), substitute_id));
}

void Table::ask_for_rematch(const ConnectedParticipant& from) {
  if (!is_over()) return;
  bool is_agreed = true;
  for (int player = 0; player < players(); ++player) {
    SeatClaim& claim = claims_.at(player);
    claim.wants_rematch = claim.wants_rematch || claim.token == from.token;
    // A player who returns after a computer finished their game may join the rematch.
    is_agreed = is_agreed && (claim.wants_rematch || !record().seats[player].is_person());
  }
  if (!is_agreed) return broadcast(presence_line());
  Record last = record();
  for (int player = 0; player < players(); ++player) {
    Seat& seat = last.seats[player];
    if (!claims_.at(player).wants_rematch || seat.is_person()) continue;
    seat = {claims_.at(player).name, RemotePerson{}, seat.color};
  }
  Record next = session::rematch_of(last, 0);
  // The seats may have changed places, but each keeps its colour.
  const std::array<SeatClaim, max_seats> earlier = std::exchange(claims_, {});
  for (int player = 0; player < players(); ++player) {
    const auto was = std::ranges::find(last.seats, next.seats[player].color, &Seat::color);
    const SeatClaim& claim = earlier.at(was - last.seats.begin());
    claims_.at(player) = {claim.token, claim.name};
  }
  begin_game(std::move(next));
}

/// Once the game has begun, a seat is kept for whoever leaves it.
void Table::handle_leave(const ConnectedParticipant& from) {
  if (has_begun()) return;
  should_close_ = from.token == owner_;
  for (int player = 0; player < players() && !should_close_; ++player) {
    if (claims_.at(player).token != from.token) continue;
    claims_.at(player) = {};
    change_seat(player, remote_person("Guest"));
  }
  context_.refuse(from.peer, Refusal::closed);
}

TableSnapshot Table::snapshot_for(const Participant& who) const {
  TableSnapshot snapshot{record(), rules_, vacant_};
  for (int player = 0; player < players(); ++player) {
    if (holds_seat(who, player)) snapshot.record.seats[player].occupant = LocalPerson{};
  }
  return snapshot;
}

/// Three sets of seats, as bits: who is away, who wants a rematch, and who has yet to see the end.
std::string Table::presence_line() const {
  session::Seats away;
  session::Seats wants_rematch;
  session::Seats end_unseen;
  for (int player = 0; player < players(); ++player) {
    const SeatClaim& claim = claims_.at(player);
    if (claim.token.empty() || !record().seats[player].is_person()) continue;
    away[player] = !is_present(player);
    wants_rematch[player] = claim.wants_rematch;
    end_unseen[player] = !claim.has_seen_end;
  }
  return line_of({"company", fmt::to_string(away.to_ulong()),
                  fmt::to_string(wants_rematch.to_ulong()), fmt::to_string(end_unseen.to_ulong())});
}

void Table::send_snapshot(const ConnectedParticipant& who) {
  std::string lines =
      snapshot_lines(snapshot_for(who)) + line_of({"ready", fmt::to_string(sequence_), code_});
  if (session_->proposal()) lines += news_line(*session_->proposal(), sequence_);
  for (const Participant& knocker : knockers_) lines += knock_line(knocker);
  if (clock_ends_at_ != never && clock_sequence_ == sequence_) {
    const Milliseconds left = std::max<Milliseconds>(clock_ends_at_ - context_.now, 0);
    lines += line_of({"clock", fmt::to_string(left / 1000)});
  }
  context_.send(who.peer, lines);
}

void Table::broadcast_snapshot() {
  for (const ConnectedParticipant& each : connected_) send_snapshot(each);
  broadcast(presence_line());
}

}  // namespace slidestop::net
