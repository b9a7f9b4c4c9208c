// The part of Table that applies in a club.

#include <algorithm>

#include "net/club.hpp"
#include "table.hpp"

namespace slidestop::net {

bool Table::is_invited(MemberId member) const {
  return is_in_club() && member != no_member &&
         (challenged_ == no_member || challenged_ == member) &&
         std::ranges::count(claims_, member, &SeatClaim::member) == 0;
}

std::optional<ClubGame> Table::club_game_for(MemberId member) const {
  using Status = ClubGame::Status;
  ClubGame entry{number_, game()};
  const auto* const own = std::ranges::find(claims_, member, &SeatClaim::member);
  if (own != claims_.end()) {
    if (own->has_seen_end) return std::nullopt;
    entry.token = own->token;
    entry.status =
        claim_of(session_->mover()).token == own->token ? Status::own_turn : Status::their_turn;
    if (!is_playing()) entry.status = has_begun() ? Status::ended : Status::not_begun;
  } else if (!has_begun() && is_invited(member)) {
    entry.status = challenged_ == member ? Status::challenge : Status::invitation;
  } else {
    return std::nullopt;
  }
  for (int player = 0; player < players(); ++player) {
    const bool is_own = !entry.token.empty() && claim_of(player).token == entry.token;
    if (!is_own && !vacant_[static_cast<std::size_t>(player)])
      entry.names.push_back(seat_of(player).name);
  }
  const Member* const challenged = context_.club->find(challenged_);
  if (challenged != nullptr && entry.status == Status::not_begun)
    entry.names.push_back(challenged->name);
  return entry;
}

void Table::decline_challenge(MemberId member) {
  if (challenged_ == member && !has_begun()) should_close_ = true;
}

void Table::expel_removed_members() {
  const auto is_removed = [this](MemberId id) {
    const Member* const member = context_.club == nullptr ? nullptr : context_.club->find(id);
    return member != nullptr && member->is_removed;
  };
  if (!has_begun() && (is_removed(owner_member_) || is_removed(challenged_))) {
    should_close_ = true;
    return;
  }
  for (int player = 0; player < players(); ++player) {
    const SeatClaim claim = claim_of(player);
    if (!is_removed(claim.member)) continue;
    make_new_code();
    take_seats_from(claim.token, Refusal::removed);
    drain_session();
  }
}

bool Table::is_overdue() const {
  constexpr std::int64_t seconds_per_day = 86'400;
  return is_in_club() && is_playing() && record().seat_to_move().is_person() &&
         context_.services.date() - acted_on_ >= days_to_move * seconds_per_day;
}

/// The player to move resigns.
void Table::claim_overdue_game(const Participant& from) {
  const int mover = session_->mover();
  if (!is_overdue() || holds_seat(from, mover) || record().history.size() + 2 > max_game_actions)
    return;
  // A roll must be paired before its player can resign.
  const std::vector<Action> legal = legal_actions(record().history.current());
  if (resignation(game()) && std::ranges::none_of(legal, is_resignation)) {
    play_for_mover(legal.front());
    drain_session();
  }
  session_->handle({session::Command::Verb::resign, {}, mover, true});
}

/// A member has their own name, and at a member's table nobody else has it.
std::string Table::visitor_name(MemberId member, const std::string& typed) const {
  const auto is_member = [](const SeatClaim& claim) { return claim.member != no_member; };
  if (context_.club == nullptr) return typed;
  if (const Member* const known = context_.club->find(member)) return known->name;
  return std::ranges::any_of(claims_, is_member) ? context_.club->unused_name(typed) : typed;
}

void Table::use_members_names(std::vector<Seat>& seats) const {
  for (std::size_t player = 0; player < seats.size(); ++player) {
    const SeatClaim& claim = claims_.at(player);
    if (!claim.token.empty()) seats[player].name = visitor_name(claim.member, seats[player].name);
  }
}

void Table::report_result() {
  const MemberId first = claim_of(0).member;
  const MemberId second = claim_of(1).member;
  const bool is_between_members = first != no_member && second != no_member && first != second;
  if (context_.club == nullptr || !is_over() || players() != 2 || !is_between_members) return;
  Record finished = record();
  finished.ended = acted_on_;
  context_.club->add_game(std::move(finished), first, second);
}

}  // namespace slidestop::net
