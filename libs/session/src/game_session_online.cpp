// The part of a contest that only a game with people far away needs: a host asks everyone before an
// undo or a draw, and a guest follows the host's news.

#include <algorithm>
#include <utility>

#include "session/game_session.hpp"

namespace slidestop::session {
namespace {

Error senseless() {
  return failure(ErrorKind::illegal_action, phrase("the host sent something that makes no sense"));
}

}  // namespace

bool GameSession::waits_for_others() const {
  if (proposal_ || sent_ || awaits_dice_) return true;
  // The host does the computers' thinking.
  return role_ == Role::guest && record().seat_to_move().kind() != SeatKind::person;
}

void GameSession::propose(const Proposed& proposal) {
  if (proposal_) return tell(Ignored::not_your_turn);
  proposal_ = proposal;
  agreed_ = Seats().set(proposal.player);
  tell(proposal);
  carry_out_if_agreed();
}

void GameSession::count_vote(int seat, bool agrees) {
  if (!proposal_) return;
  if (agrees) {
    agreed_.set(seat);
    return carry_out_if_agreed();
  }
  proposal_.reset();
  tell(Declined{{seat}});
  clear_prompt();
}

void GameSession::carry_out_if_agreed() {
  for (int seat = 0; seat < std::ssize(record().seats); ++seat) {
    const bool has_a_say = record().seats[seat].is_person() && !has_resigned(position(), seat);
    if (has_a_say && !agreed_[seat]) return;
  }
  if (!proposal_->undo_to) return end_in_draw();
  changed_record().helped = true;
  go_back_to(*proposal_->undo_to);
}

Result<> GameSession::hear(const Event& news) {
  const int actions = record().history.size();
  const GameChange* const change = game_change_in(news);
  if (is_over() || change == nullptr || change->player < 0 ||
      change->player >= std::ssize(record().seats))
    return senseless();
  if (const auto* const acted = std::get_if<Acted>(&news)) {
    if (acted->index != actions || !slidestop::apply(position(), acted->action)) return senseless();
    take(acted->action);
  } else if (const auto* const undone = std::get_if<WentBack>(&news)) {
    if (undone->actions_left < 0 || undone->actions_left >= actions) return senseless();
    changed_record().helped = true;
    go_back_to(undone->actions_left);
  } else if (const auto* const proposal = std::get_if<Proposed>(&news)) {
    hear_proposal(*proposal);
  } else if (is_any_of<Drawn, Conceded>(news)) {
    is_any_of<Drawn>(news) ? end_in_draw() : concede();
  } else if (is_any_of<Helped>(news)) {
    changed_record().helped = true;
    request({Request::Kind::save});
  } else if (is_any_of<Declined>(news)) {
    sent_.reset();
    count_vote(change->player, false);
  } else {
    return senseless();
  }
  return {};
}

Result<> GameSession::catch_up(const Record& truth) {
  const std::vector<Action>& actions = truth.history.actions();
  if (truth.history.start() != record().history.start()) return senseless();
  // A finished game is never rewritten.
  if (is_over()) return truth.history == record().history ? Result<>() : senseless();
  const std::optional<Command> unanswered =
      truth.history == record().history ? sent_ : std::nullopt;

  const auto shared = std::ranges::mismatch(actions, record().history.actions()).in1;
  if (shared - actions.begin() < record().history.size()) {
    go_back_to(static_cast<int>(shared - actions.begin()));
  }
  for (int player = 0; player < std::ssize(truth.seats); ++player) {
    if (truth.seats[player] != record().seats.at(player)) reseat(player, truth.seats[player]);
  }
  std::for_each(shared, actions.end(), [this](const Action& action) { take(action); });
  changed_record().helped = record().helped || truth.helped;
  changed_record().practice = truth.practice;
  if (!is_over() && truth.is_finished()) {
    truth.drawn ? end_in_draw() : concede();
  }
  request({Request::Kind::save});

  // If a proposal still stands, the host tells of it again.
  if (std::exchange(proposal_, std::nullopt)) clear_prompt();
  sent_.reset();
  if (unanswered && !is_over()) send(*unanswered);
  return {};
}

void GameSession::hear_proposal(const Proposed& proposal) {
  sent_.reset();
  proposal_ = proposal;
  tell(proposal);
  const bool is_undo = proposal.undo_to.has_value();
  for (int seat = 0; seat < std::ssize(record().seats); ++seat) {
    if (seat == proposal.player || record().seats[seat].kind() != SeatKind::person) continue;
    ask_people({is_undo ? Prompt::Kind::allow_undo : Prompt::Kind::allow_draw, proposal.player});
  }
}

}  // namespace slidestop::session
