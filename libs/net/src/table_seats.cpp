// The part of a table that knows who sits where, and who is here.

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "rules/rivals.hpp"
#include "session/new_game.hpp"
#include "table.hpp"

namespace slidestop::net {
namespace {

constexpr int most_watchers = 32;
constexpr std::size_t most_knockers = 4;

/// The rival who takes a seat that nobody is in. It is neither a gift nor a wall.
constexpr std::string_view stand_in = rival_ids[rival_count / 2 - 1];

Seat far_person(const std::string& name) { return {.name = name, .occupant = RemotePerson{}}; }

std::string knock_line(const Arrival& knocker) {
  return line_of({"knock", fmt::to_string(knocker.peer), names_text(knocker.names)});
}

}  // namespace

bool Table::knows(std::string_view token) const {
  return !token.empty() &&
         (token == owner_ || std::ranges::count(holders_, token, &Holder::token) > 0);
}

Listing Table::listing() const {
  Listing listing{number_, record().history.game(), static_cast<int>(vacant_.count())};
  for (int player = 0; player < players(); ++player) {
    const Seat& seat = record().seats[player];
    if (!vacant_[player] && seat.is_person()) listing.names.push_back(seat.name);
  }
  return listing;
}

Table::Attendee* Table::attendee(ConnectionId peer) {
  const auto found = std::ranges::find(attendees_, peer, &Attendee::peer);
  return found == attendees_.end() ? nullptr : &*found;
}

bool Table::holds(const Arrival& who, int player) const {
  return !who.token.empty() && holders_.at(player).token == who.token &&
         record().seats.at(player).is_person();
}

bool Table::is_present(int player) const {
  return std::ranges::any_of(attendees_, [&](const Attendee& each) { return holds(each, player); });
}

void Table::welcome(const Arrival& arrival) {
  const bool watches = arrival.token.empty();
  if (watches && std::ranges::count(attendees_, "", &Attendee::token) == most_watchers) {
    return context_.turn_away(arrival.peer, Refusal::busy);
  }
  const bool is_new = !watches && !knows(arrival.token);
  if (is_new && !has_room_for(arrival)) return context_.turn_away(arrival.peer, Refusal::full);
  // A laptop that wakes up comes back before its old connection is known to be dead.
  std::erase_if(attendees_, [&](const Attendee& earlier) {
    if (watches || earlier.token != arrival.token) return false;
    context_.turn_away(earlier.peer, Refusal::elsewhere);
    return true;
  });
  const Attendee& newcomer = attendees_.emplace_back(Attendee{arrival});
  log(fmt::format("visitor {}{}", arrival.peer, watches ? " watches" : " sat down"));
  if (!watches) is_new ? give_seats(arrival) : give_seats_back(arrival);
  describe_to(newcomer);
  tell_all(presence_line());
  settle();
}

bool Table::has_room_for(const Arrival& arrival) const {
  return !arrival.names.empty() && arrival.names.size() <= vacant_.count();
}

void Table::give_seats(const Arrival& arrival) {
  int player = 0;
  for (const std::string& name : arrival.names) {
    while (!vacant_[player]) ++player;
    holders_.at(player) = {arrival.token, name};
    change_seat(player, far_person(name));
  }
}

/// A computer that has stood in gives way.
void Table::give_seats_back(const Arrival& arrival) {
  for (int player = 0; player < players() && !is_over(); ++player) {
    const Holder& holder = holders_.at(player);
    if (holder.token != arrival.token || holds(arrival, player)) continue;
    change_seat(player, far_person(holder.name));
    settle();
  }
}

void Table::change_seat(int player, Seat seat) {
  if (has_begun()) return session_->reseat(player, seat);
  Record changed = record();
  seat.color = changed.seats.at(player).color;
  vacant_[player] = seat.is_person() && holders_.at(player).token.empty();
  changed.seats[player] = seat;
  tell_apart(changed.seats);
  begin_game(std::move(changed));
  if (!has_begun()) return;
  for (const Arrival& each : std::exchange(knockers_, {})) {
    context_.turn_away(each.peer, Refusal::full);
  }
}

void Table::announce(const Arrival& arrival) {
  if (!has_room_for(arrival)) return context_.turn_away(arrival.peer, Refusal::full);
  if (knockers_.size() == most_knockers || !knocks_.spend(context_.now)) {
    return context_.turn_away(arrival.peer, Refusal::busy);
  }
  knockers_.push_back(arrival);
  context_.send(arrival.peer, line_of({"asking"}));
  tell_all(knock_line(arrival));
}

void Table::answer_knock(ConnectionId peer, bool lets_in) {
  const auto found = std::ranges::find(knockers_, peer, &Arrival::peer);
  if (found == knockers_.end()) return;
  const Arrival knocker = *found;
  knockers_.erase(found);
  tell_all(knock_line({peer}));
  lets_in ? welcome(knocker) : context_.turn_away(peer, Refusal::declined);
}

void Table::part_with(ConnectionId peer) {
  if (std::erase_if(knockers_, [&](const Arrival& each) { return each.peer == peer; }) > 0) {
    tell_all(knock_line({peer}));
  }
  if (std::erase_if(attendees_, [&](const Attendee& each) { return each.peer == peer; }) == 0) {
    return;
  }
  log(fmt::format("visitor {} is away", peer));
  tell_all(presence_line());
  settle();
}

/// False if that is no word of this part.
bool Table::hear_member(const Attendee& from, std::string_view word, Fields& fields) {
  if (word == "admit" || word == "refuse") {
    answer_knock(static_cast<ConnectionId>(fields.big_number()), word == "admit");
  } else if (word == "computer") {
    const int player = fields.number(0, players() - 1);
    if (fields.is_sound()) seat_computer(player);
  } else if (word == "again") {
    ask_for_rematch(from);
  } else if (word == "seen") {
    for (Holder& holder : holders_) holder.has_seen_end |= is_over() && holder.token == from.token;
    tell_all(presence_line());
  } else if (word == "leave") {
    let_leave(from);
  } else {
    return false;
  }
  return true;
}

void Table::seat_computer(int player) {
  if (is_over() || !record().seats[player].is_person() || is_present(player)) return;
  // A win against someone's stand-in is no win against them.
  if (has_begun()) session_->note_outside_help();
  change_seat(player, *parse_computer(record().history.game(), stand_in));
}

void Table::ask_for_rematch(const Attendee& from) {
  if (!is_over()) return;
  bool is_agreed = true;
  for (int player = 0; player < players(); ++player) {
    Holder& holder = holders_.at(player);
    holder.wants_rematch = holder.wants_rematch || holder.token == from.token;
    // Someone who is back to find that a computer has finished their game may play the next.
    is_agreed = is_agreed && (holder.wants_rematch || !record().seats[player].is_person());
  }
  if (!is_agreed) return tell_all(presence_line());
  Record last = record();
  for (int player = 0; player < players(); ++player) {
    Seat& seat = last.seats[player];
    if (!holders_.at(player).wants_rematch || seat.is_person()) continue;
    seat = {holders_.at(player).name, RemotePerson{}, seat.color};
  }
  Record next = session::rematch_of(last, 0);
  // The seats may have changed places, but each keeps its colour.
  const std::array<Holder, max_seats> earlier = std::exchange(holders_, {});
  for (int player = 0; player < players(); ++player) {
    const auto was = std::ranges::find(last.seats, next.seats[player].color, &Seat::color);
    const Holder& holder = earlier.at(was - last.seats.begin());
    holders_.at(player) = {holder.token, holder.name};
  }
  begin_game(std::move(next));
}

/// Once the game has begun, a seat is kept for whoever leaves it.
void Table::let_leave(const Attendee& from) {
  if (has_begun()) return;
  is_given_up_ = from.token == owner_;
  for (int player = 0; player < players() && !is_given_up_; ++player) {
    if (holders_.at(player).token != from.token) continue;
    holders_.at(player) = {};
    change_seat(player, far_person("Guest"));
  }
  context_.turn_away(from.peer, Refusal::closed);
}

TableSnapshot Table::snapshot_for(const Arrival& who) const {
  TableSnapshot snapshot{record(), rules_, vacant_};
  for (int player = 0; player < players(); ++player) {
    if (holds(who, player)) snapshot.record.seats[player].occupant = LocalPerson{};
  }
  return snapshot;
}

/// Three sets of seats, as bits: who is away, who wants a rematch, and who has yet to see the end.
std::string Table::presence_line() const {
  session::Seats away;
  session::Seats eager;
  session::Seats behind;
  for (int player = 0; player < players(); ++player) {
    const Holder& holder = holders_.at(player);
    if (holder.token.empty() || !record().seats[player].is_person()) continue;
    away[player] = !is_present(player);
    eager[player] = holder.wants_rematch;
    behind[player] = !holder.has_seen_end;
  }
  return line_of({"company", fmt::to_string(away.to_ulong()), fmt::to_string(eager.to_ulong()),
                  fmt::to_string(behind.to_ulong())});
}

void Table::describe_to(const Attendee& who) {
  std::string lines =
      snapshot_lines(snapshot_for(who)) + line_of({"ready", fmt::to_string(turn_), code_});
  if (session_->proposal()) lines += news_line(*session_->proposal(), turn_);
  for (const Arrival& knocker : knockers_) lines += knock_line(knocker);
  if (clock_ends_at_ != never && clock_turn_ == turn_) {
    const Milliseconds left = std::max<Milliseconds>(clock_ends_at_ - context_.now, 0);
    lines += line_of({"clock", fmt::to_string(left / 1000)});
  }
  context_.send(who.peer, lines);
}

void Table::describe_to_all() {
  for (const Attendee& each : attendees_) describe_to(each);
  tell_all(presence_line());
}

}  // namespace slidestop::net
