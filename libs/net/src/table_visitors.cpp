// The part of Table that deals with people who have no seat: knockers, newcomers and watchers.

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "table.hpp"

namespace slidestop::net {
namespace {

constexpr int max_watchers = 32;
constexpr std::size_t max_knockers = 16;
constexpr std::size_t max_barred = 256;

std::string gone_line(ConnectionId peer) { return line_of({"gone", fmt::to_string(peer)}); }

/// The players see only a knocker's animal, so that is whom their No is for. Other people may share
/// the address, as all ssh guests do.
std::string knocker_identity(const Participant& knocker) {
  return fmt::format("{}/{}", knocker.origin(), knocker.animal);
}

std::string knock_line(const Participant& knocker, int number) {
  return fmt::format("knock {} {} {}\n", knocker.peer, knocker.animal, number);
}

}  // namespace

void Table::add_knock(const Participant& participant) {
  if (is_barred(participant)) return context_.refuse(participant.peer, Refusal::declined);
  if (is_invited(participant.member)) return welcome(participant);
  if (!keys().is_public) return context_.refuse(participant.peer, Refusal::closed);
  if (!has_room_for(participant)) return context_.refuse(participant.peer, Refusal::full);
  if (knockers_.size() == max_knockers) {
    // The oldest knock from the most insistent address gives way.
    const auto count_from_there = [this](const Participant& each) {
      return std::ranges::count(knockers_, each.address, &Participant::address);
    };
    dismiss_knock(std::ranges::max_element(knockers_, {}, count_from_there)->peer, Refusal::busy);
  }
  if (knock_count_ == 0) knock_count_ = static_cast<int>(context_.services.random_bits() % 90);
  int number = 0;
  while (number == 0 || std::ranges::count(knockers_, number, &Knocker::number) > 0) {
    knock_count_ = knock_count_ % 90 + 1;
    number = 9 + knock_count_;
  }
  knockers_.push_back({participant, number});
  context_.send(participant.peer, line_of({"asking", fmt::to_string(number)}));
  send_to_players(knock_line(participant, number));
}

void Table::dismiss_knock(ConnectionId peer, std::optional<Refusal> refusal) {
  if (std::erase_if(knockers_, [peer](const Knocker& each) { return each.peer == peer; }) == 0)
    return;
  send_to_players(gone_line(peer));
  if (refusal) context_.refuse(peer, *refusal);
}

void Table::answer_knock(ConnectionId peer, bool lets_in) {
  const auto found = std::ranges::find(knockers_, peer, &Participant::peer);
  if (found == knockers_.end()) return;
  const Participant knocker = *found;
  dismiss_knock(peer, lets_in ? std::nullopt : std::optional(Refusal::declined));
  if (lets_in) return welcome(knocker);
  bar(knocker_identity(knocker));
  store();
}

bool Table::is_barred(const Participant& knocker) const {
  return barred_.contains(knocker.origin()) || barred_.contains(knocker_identity(knocker));
}

/// `who` is a knocker's identity, or the whole origin of someone who has been removed.
void Table::bar(const std::string& who) {
  if (barred_.size() < max_barred) barred_.insert(who);
  for (const Knocker& each : std::vector(knockers_)) {
    if (is_barred(each)) dismiss_knock(each.peer, Refusal::declined);
  }
}

void Table::welcome(const Participant& participant) {
  if (!participant.is_watcher() && !knows(participant.token) && !has_room_for(participant)) {
    return context_.refuse(participant.peer, Refusal::full);
  }
  welcomed_.push_back(participant);
  context_.send(participant.peer, line_of({"welcome"}));
}

void Table::handle_newcomer(ConnectionId peer, std::string_view word, Fields& fields) {
  const auto found = std::ranges::find(welcomed_, peer, &Participant::peer);
  if (found == welcomed_.end() || word != "names") return fields.invalidate();
  Participant newcomer = *found;
  welcomed_.erase(found);
  newcomer.names = fields.names();
  if (std::ssize(newcomer.names) != newcomer.seats) fields.invalidate();
  if (!fields.is_valid()) return;
  if (!newcomer.is_watcher()) return admit(newcomer);
  if (std::ranges::count_if(connected_, &Participant::is_watcher) == max_watchers) {
    return context_.refuse(peer, Refusal::busy);
  }
  newcomer.names.front() = visitor_name(newcomer.member, newcomer.names.front());
  broadcast(line_of({"watcher", fmt::to_string(peer), newcomer.names.front()}));
  admit(newcomer);
}

/// The code changes, since whoever is removed knows it.
void Table::remove_watcher(ConnectionId peer) {
  const ConnectedParticipant* const watcher = find_connected(peer);
  if (watcher == nullptr || !watcher->is_watcher()) return;
  const std::string origin = watcher->origin();
  context_.refuse(peer, Refusal::removed);
  on_disconnect(peer);
  bar(origin);
  make_new_code();
  store();
  broadcast_snapshot();
}

void Table::on_disconnect(ConnectionId peer) {
  dismiss_knock(peer, std::nullopt);
  std::erase_if(welcomed_, [peer](const Participant& each) { return each.peer == peer; });
  const auto found = std::ranges::find(connected_, peer, &Participant::peer);
  if (found == connected_.end()) return;
  const Participant gone = *found;
  connected_.erase(found);
  left_on_ = context_.services.date();
  set_flag(gone, &SeatClaim::wants_rematch, false);
  log(fmt::format("visitor {} is away", peer));
  broadcast(gone.is_watcher() ? gone_line(peer) : presence_line());
  drain_session();
}

std::string Table::visitor_lines(const Participant& who) const {
  std::string lines;
  for (const Knocker& each : knockers_) {
    if (!who.is_watcher()) lines += knock_line(each, each.number);
  }
  for (const Participant& each : connected_) {
    if (each.is_watcher())
      lines += line_of({"watcher", fmt::to_string(each.peer), each.names.front()});
  }
  return lines;
}

void Table::send_to_players(const std::string& lines) {
  for (const Participant& each : connected_) {
    if (!each.is_watcher()) context_.send(each.peer, lines);
  }
}

}  // namespace slidestop::net
