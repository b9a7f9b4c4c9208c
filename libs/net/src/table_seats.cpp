// The part of Table that tracks who holds each seat, and who is connected.

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "session/new_game.hpp"
#include "table.hpp"

namespace slidestop::net {
namespace {

constexpr std::string_view vacant_seat_name = "Guest";

}  // namespace

bool Table::knows(std::string_view token) const {
  return !token.empty() &&
         (token == owner_ || std::ranges::count(claims_, token, &SeatClaim::token) > 0);
}

Table::ConnectedParticipant* Table::find_connected(ConnectionId peer) {
  const auto found = std::ranges::find(connected_, peer, &ConnectedParticipant::peer);
  return found == connected_.end() ? nullptr : &*found;
}

bool Table::holds_seat(const Participant& who, int player) const {
  return !who.is_watcher() && claim_of(player).token == who.token;
}

bool Table::is_present(int player) const {
  return std::ranges::any_of(connected_, [&](const ConnectedParticipant& each) {
    return !each.is_silent && holds_seat(each, player);
  });
}

bool Table::has_room_for(const Participant& participant) const {
  return participant.seats <= static_cast<int>(vacant_.count());
}

void Table::set_flag(const Participant& who, bool SeatClaim::*flag, bool value) {
  for (int player = 0; player < players(); ++player) {
    if (holds_seat(who, player)) claim_of(player).*flag = value;
  }
}

void Table::ping_players() {
  for (ConnectedParticipant& each : connected_) {
    if (each.is_watcher() || each.is_silent) continue;
    ++each.unanswered_pings;
    each.answer_due_at = std::min(each.answer_due_at, context_.now + silence_timeout);
    context_.send(each.peer, line_of({"ping"}));
  }
}

/// The answer to one ping does not show that the news after it has arrived.
void Table::note_heard(ConnectedParticipant& who, std::string_view word) {
  if (word == "here" && who.unanswered_pings > 0) --who.unanswered_pings;
  set_silent(who, word == "away");
  if (!who.is_silent && who.unanswered_pings > 0)
    who.answer_due_at = context_.now + silence_timeout;
}

void Table::set_silent(ConnectedParticipant& who, bool is_silent) {
  who.answer_due_at = never;
  if (std::exchange(who.is_silent, is_silent) == is_silent) return;
  if (!is_silent) end_stand_ins(who);
  broadcast(presence_line());
}

void Table::end_stand_ins(const Participant& who) {
  const auto is_stood_in_for = [&](const SeatClaim& claim) {
    return claim.has_stand_in && !who.is_watcher() && claim.token == who.token;
  };
  if (std::ranges::none_of(claims_, is_stood_in_for)) return;
  set_flag(who, &SeatClaim::has_stand_in, false);
  store();
}

void Table::admit(const Participant& participant) {
  const bool is_new = !participant.is_watcher() && !knows(participant.token);
  if (is_new && !has_room_for(participant)) return context_.refuse(participant.peer, Refusal::full);
  // A laptop that wakes up reconnects before its old connection is known to be dead.
  disconnect(participant.token, Refusal::elsewhere);
  connected_.push_back({participant});
  log(fmt::format("visitor {} {}", participant.peer,
                  participant.is_watcher() ? "watches" : "sat down"));
  end_stand_ins(participant);
  is_new ? seat_newcomer(participant) : send_snapshot(participant);
  if (participant.address.empty()) {
    context_.send(participant.peer,
                  line_of({"address", to_string(context_.services.public_address())}));
  }
  broadcast(presence_line());
  drain_session();
}

void Table::disconnect(const std::string& token, Refusal refusal) {
  std::erase_if(connected_, [&](const ConnectedParticipant& each) {
    if (each.is_watcher() || each.token != token) return false;
    context_.refuse(each.peer, refusal);
    return true;
  });
}

void Table::seat_newcomer(const Participant& participant) {
  Record changed = record();
  MemberId member = participant.member;
  std::size_t player = 0;
  for (const std::string& name : participant.names) {
    while (!vacant_[player]) ++player;
    vacant_[player] = false;
    claims_.at(player) = {participant.token, std::exchange(member, no_member), participant.address};
    changed.seats[player].name = name;
    changed.seats[player].occupant = participant.occupant(participant.seats);
  }
  change_seats(std::move(changed));
}

/// Before the game has begun, each change of seats makes a new game.
void Table::change_seats(Record changed) {
  begin_game(std::move(changed));
  if (!has_begun()) return;
  challenged_ = no_member;
  for (const Knocker& each : std::vector(knockers_)) dismiss_knock(each.peer, Refusal::full);
}

/// False if `word` is not one of the messages about seats and visitors.
bool Table::handle_player_message(const Participant& from, std::string_view word, Fields& fields) {
  const bool is_owner = from.token == owner_;
  if (word == "admit" || word == "refuse") {
    answer_knock(static_cast<ConnectionId>(fields.number64()), word == "admit");
  } else if (word == "computer" || word == "remove") {
    const int player = fields.number(0, players() - 1);
    if (fields.is_valid() && word == "computer") seat_computer(player);
    if (fields.is_valid() && word == "remove" && is_owner) remove_player(player);
  } else if (word == "remove-watcher") {
    if (is_owner) remove_watcher(static_cast<ConnectionId>(fields.number64()));
  } else if (word == "mute") {
    set_flag(from, &SeatClaim::is_muted, fields.flag());
    store();
  } else if (word == "seen") {
    note_end_seen(from);
  } else if (word == "again") {
    ask_for_rematch(from);
  } else if (word == "claim") {
    claim_overdue_game(from);
  } else if (word == "leave") {
    handle_leave(from);
  } else {
    return false;
  }
  return true;
}

void Table::note_end_seen(const Participant& from) {
  if (!is_over()) return;
  set_flag(from, &SeatClaim::has_seen_end, true);
  store();
  broadcast(presence_line());
}

/// A vacant seat becomes a computer's. A person keeps theirs, and only gets a stand-in.
void Table::seat_computer(int player) {
  const auto index = static_cast<std::size_t>(player);
  if (vacant_[index]) {
    Record changed = record();
    changed.seats[index] = *parse_computer(game(), middle_rival);
    changed.seats[index].color = seat_of(player).color;
    vacant_[index] = false;
    return change_seats(std::move(changed));
  }
  // In a club's game for two, being away is normal, and a stand-in would spoil the result.
  const bool is_allowed = is_playing() && !(is_in_club() && players() == 2);
  if (!is_allowed || !seat_of(player).is_person() || is_present(player)) return;
  claim_of(player).has_stand_in = true;
  store();
  broadcast(presence_line());
}

void Table::remove_player(int player) {
  const SeatClaim claim = claim_of(player);
  // In a club the owner could escape a loss this way, so there it is for the operator.
  if (claim.token.empty() || claim.token == owner_ || (is_in_club() && has_begun())) return;
  bar(origin_of(claim.member, claim.address));
  make_new_code();
  take_seats_from(claim.token, Refusal::removed);
}

/// If those seats have not acted yet, the table waits for someone else. Otherwise a stand-in
/// finishes their game.
void Table::take_seats_from(const std::string& token, Refusal refusal) {
  disconnect(token, refusal);
  const History& history = record().history;
  const bool has_acted = std::any_of(
      history.positions().begin(), history.positions().end() - 1,
      [&](const Position& before) { return claim_of(player_to_move(before)).token == token; });
  const bool vacates = !has_begun() || (!has_acted && !is_over() && token != owner_);
  Record changed = record();
  for (std::size_t player = 0; player < changed.seats.size(); ++player) {
    if (claims_.at(player).token != token) continue;
    claims_.at(player) = {.has_stand_in = !vacates};
    vacant_[player] = vacates;
    if (is_over()) continue;
    changed.seats[player].name = vacant_seat_name;
    changed.seats[player].occupant = RemotePerson{};
  }
  if (token == owner_) owner_.clear();
  if (vacates) {
    if (!changed.practice) changed.history.truncate(0);
    return change_seats(std::move(changed));
  }
  // Otherwise the owner could win by swapping a strong opponent for a stand-in.
  changed.practice = changed.practice || !is_over();
  make_names_unique(changed.seats);
  create_session(std::move(changed));
  store();
  broadcast_snapshot();
}

/// Everyone must be here and ask, so that nobody comes back to find their game replaced.
void Table::ask_for_rematch(const Participant& from) {
  if (!is_over()) return;
  set_flag(from, &SeatClaim::wants_rematch, true);
  const auto agrees = [](const SeatClaim& claim) {
    return claim.token.empty() || claim.wants_rematch;
  };
  if (!std::ranges::all_of(claims_, agrees)) return broadcast(presence_line());
  const std::vector<Seat> last = record().seats;
  Record next = session::rematch_of(record(), 0);
  // The seats may have changed places, but each keeps its colour.
  const std::array<SeatClaim, max_seats> earlier = std::exchange(claims_, {});
  for (std::size_t player = 0; player < last.size(); ++player) {
    const auto was = std::ranges::find(last, next.seats[player].color, &Seat::color);
    const SeatClaim& claim = earlier.at(static_cast<std::size_t>(was - last.begin()));
    claims_.at(player) = {.token = claim.token,
                          .member = claim.member,
                          .address = claim.address,
                          .is_muted = claim.is_muted};
    vacant_[player] = was->is_person() && claim.token.empty();
  }
  begin_game(std::move(next));
}

/// Once the game has begun, a seat is kept for whoever leaves it.
void Table::handle_leave(const Participant& from) {
  if (has_begun()) return;
  should_close_ = from.token == owner_;
  if (!should_close_) take_seats_from(from.token, Refusal::closed);
}

TableSnapshot Table::snapshot_for(const Participant& who) const {
  TableSnapshot snapshot{record(), rules_, vacant_};
  for (int player = 0; player < players(); ++player) {
    if (holds_seat(who, player))
      snapshot.record.seats[static_cast<std::size_t>(player)].occupant = LocalPerson{};
  }
  return snapshot;
}

std::string Table::presence_line() const {
  session::Seats away;
  session::Seats wants_rematch;
  session::Seats end_unseen;
  session::Seats stand_ins;
  for (std::size_t player = 0; player < record().seats.size(); ++player) {
    const SeatClaim& claim = claims_.at(player);
    stand_ins[player] = claim.has_stand_in;
    if (claim.token.empty()) continue;
    away[player] = !is_present(static_cast<int>(player));
    wants_rematch[player] = claim.wants_rematch;
    end_unseen[player] = !claim.has_seen_end;
  }
  return fmt::format("presence {} {} {} {}\n", away.to_ulong(), wants_rematch.to_ulong(),
                     end_unseen.to_ulong(), stand_ins.to_ulong());
}

void Table::send_snapshot(const Participant& who) {
  const bool is_muted = std::ranges::any_of(
      claims_, [&](const SeatClaim& claim) { return claim.is_muted && claim.token == who.token; });
  std::string lines = snapshot_lines(snapshot_for(who));
  lines += line_of({"ready", fmt::to_string(sequence_), code_, fmt::to_string(animal_),
                    flag_text(!who.is_watcher() && who.token == owner_), flag_text(is_muted),
                    flag_text(is_in_club()), flag_text(is_overdue())});
  if (session_->proposal()) lines += news_line(*session_->proposal(), sequence_);
  lines += visitor_lines(who);
  if (clock_ends_at_ != never && clock_sequence_ == sequence_) {
    const Milliseconds left = std::max<Milliseconds>(clock_ends_at_ - context_.now, 0);
    lines += line_of({"clock", fmt::to_string(left / 1000)});
  }
  context_.send(who.peer, lines + presence_line());
}

void Table::broadcast_snapshot() {
  for (const ConnectedParticipant& each : connected_) send_snapshot(each);
}

}  // namespace slidestop::net
