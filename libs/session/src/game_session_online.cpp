// The network part of GameSession: a host collects votes before an undo or a draw, and a guest
// applies the host's events.

#include <algorithm>
#include <utility>

#include "session/game_session.hpp"

namespace slidestop::session {
namespace {

Error protocol_error() {
  return failure(ErrorKind::illegal_action, phrase("the host sent something that makes no sense"));
}

}  // namespace

bool GameSession::waits_for_others() const {
  if (proposal_ || pending_command_ || awaits_dice_) return true;
  // The host runs the computer players.
  return role_ == Role::guest && record().seat_to_move().kind() != SeatKind::person;
}

void GameSession::propose(const Proposed& proposal) {
  if (proposal_) return emit(Ignored::not_your_turn);
  proposal_ = proposal;
  agreed_ = Seats().set(proposal.player);
  emit(proposal);
  apply_if_agreed();
}

void GameSession::count_vote(int seat, bool agrees) {
  if (!proposal_) return;
  if (agrees) {
    agreed_.set(seat);
    return apply_if_agreed();
  }
  proposal_.reset();
  emit(Declined{{seat}});
  clear_prompt();
}

void GameSession::apply_if_agreed() {
  for (int seat = 0; seat < std::ssize(record().seats); ++seat) {
    const bool must_vote = record().seats[seat].is_person() && !has_resigned(position(), seat);
    if (must_vote && !agreed_[seat]) return;
  }
  if (!proposal_->undo_to) return end_in_draw();
  mutable_record().helped = true;
  go_back_to(*proposal_->undo_to);
}

Result<> GameSession::apply_host_event(const Event& event) {
  const int actions = record().history.size();
  const GameChange* const change = game_change_in(event);
  if (is_over() || change == nullptr || change->player < 0 ||
      change->player >= std::ssize(record().seats))
    return protocol_error();
  if (const auto* const acted = std::get_if<Acted>(&event)) {
    if (acted->index != actions || !slidestop::apply(position(), acted->action))
      return protocol_error();
    apply_action(acted->action);
  } else if (const auto* const undone = std::get_if<WentBack>(&event)) {
    if (undone->actions_left < 0 || undone->actions_left >= actions) return protocol_error();
    mutable_record().helped = true;
    go_back_to(undone->actions_left);
  } else if (const auto* const proposal = std::get_if<Proposed>(&event)) {
    on_host_proposal(*proposal);
  } else if (is_any_of<Drawn, Conceded>(event)) {
    is_any_of<Drawn>(event) ? end_in_draw() : concede(change->player);
  } else if (is_any_of<Helped>(event)) {
    mutable_record().helped = true;
    request({Request::Kind::save});
  } else if (is_any_of<Declined>(event)) {
    pending_command_.reset();
    count_vote(change->player, false);
  } else {
    return protocol_error();
  }
  return {};
}

Result<> GameSession::resync(const Record& host_record) {
  const std::vector<Action>& actions = host_record.history.actions();
  if (host_record.history.start() != record().history.start()) return protocol_error();
  // A finished game is never rewritten.
  if (is_over()) return host_record.history == record().history ? Result<>() : protocol_error();
  const std::optional<Command> unanswered =
      host_record.history == record().history ? pending_command_ : std::nullopt;

  const auto shared = std::ranges::mismatch(actions, record().history.actions()).in1;
  if (shared - actions.begin() < record().history.size()) {
    go_back_to(static_cast<int>(shared - actions.begin()));
  }
  for (int player = 0; player < std::ssize(host_record.seats); ++player) {
    Seat seat = host_record.seats[player];
    const Seat& own = record().seats.at(player);
    // Profile ids never cross the network.
    if (seat.kind() == SeatKind::person && own.kind() == SeatKind::person)
      seat.occupant = own.occupant;
    if (seat != own) reseat(player, seat);
  }
  std::for_each(shared, actions.end(), [this](const Action& action) { apply_action(action); });
  mutable_record().helped = record().helped || host_record.helped;
  mutable_record().practice = host_record.practice;
  mutable_record().stand_in_actions = host_record.stand_in_actions;
  if (!is_over() && host_record.is_finished()) {
    host_record.drawn ? end_in_draw() : concede(host_record.conceder.value_or(mover()));
  }
  request({Request::Kind::save});

  // The host resends a proposal that is still open.
  if (std::exchange(proposal_, std::nullopt)) clear_prompt();
  pending_command_.reset();
  if (unanswered && !is_over()) send(*unanswered);
  return {};
}

void GameSession::on_host_proposal(const Proposed& proposal) {
  pending_command_.reset();
  proposal_ = proposal;
  emit(proposal);
  const bool is_undo = proposal.undo_to.has_value();
  for (int seat = 0; seat < std::ssize(record().seats); ++seat) {
    if (seat == proposal.player || record().seats[seat].kind() != SeatKind::person) continue;
    set_prompt({is_undo ? Prompt::Kind::allow_undo : Prompt::Kind::allow_draw, proposal.player});
  }
}

}  // namespace slidestop::session
