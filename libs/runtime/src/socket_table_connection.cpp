#include "socket_table_connection.hpp"

#include "os/clock.hpp"

namespace slidestop::runtime {

Stay::Stay(Register& lines, const storage::Folders& folders, storage::Ticket ticket,
           net::Approach approach, std::unique_ptr<Venue> venue)
    : Line(lines),
      folders_(folders),
      ticket_(std::move(ticket)),
      is_return_(ticket_.game_id != 0),
      venue_(std::move(venue)),
      caller_(std::move(approach)) {
  // The token is on the disk before any host has it, so a seat is never held by one that is lost.
  keep_ticket();
}

/// Another's table may have given us a seat though its answer was lost, so before the game only its
/// word shows that we have none.
bool Stay::is_ticket_spent() {
  const bool has_stopped_calling = has_left_ || client().state() == net::Client::State::refused;
  const net::Refusal refusal = client().refusal();
  if (client().has_ended() || (has_stopped_calling && refusal == net::Refusal::closed)) return true;
  return has_stopped_calling && ticket_.game_id == 0 &&
         (venue_ || refusal == net::Refusal::full || refusal == net::Refusal::declined);
}

Stay::~Stay() {
  if (ticket_.token.empty() || !is_ticket_spent()) return;
  if (venue_) {
    os::Watchlist unused;
    venue_->server().close_tables();
    venue_->watch(unused);
  }
  storage::remove_ticket(folders_, ticket_);
}

void Stay::look_nearby() { caller_.call_whoever_is_near(os::steady_milliseconds()); }

void Stay::watch(os::Watchlist& list) {
  keep_ticket();
  caller_.watch(list);
  if (venue_) venue_->watch(list);
}

bool Stay::advance(const os::Watchlist& list) {
  if (venue_) venue_->advance(list);
  const bool has_changed = caller_.advance(list, os::steady_milliseconds());
  keep_ticket();
  return has_changed;
}

net::Address Stay::address() const {
  return venue_ ? venue_->hosting().public_address() : caller_.endpoint().address();
}

void Stay::leave() {
  if (std::exchange(has_left_, true)) return;
  client().leave();
  keep_ticket();
}

void Stay::keep_ticket() {
  if (client().state() == net::Client::State::seated) {
    ticket_.code = client().code();
    ticket_.game_id = client().game_id();
    if (ticket_.address.empty()) ticket_.address = to_string(address());
  }
  ticket_.is_put_away = has_left_ || (client().has_ended() && client().company().behind.none());
  if (ticket_.token.empty() || saved_ == ticket_) return;
  saved_ = ticket_;
  // If the disk fails, the player hears of it when the game is saved. Play can go on.
  static_cast<void>(storage::save_ticket(folders_, ticket_));
}

}  // namespace slidestop::runtime
