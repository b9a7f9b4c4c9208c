// The part of a contest that only a game with people far away needs: a host asks everyone before an
// undo or a draw, and a guest follows the host's news.

#include <algorithm>
#include <utility>

#include "session/game_session.hpp"

namespace slidestop::play {
namespace {

Error senseless() {
  return failure(ErrorKind::illegal_action, phrase("the host sent something that makes no sense"));
}

}  // namespace

bool Contest::waits_for_others() const {
  if (proposal_ || sent_ || awaits_dice_) return true;
  // The host does the computers' thinking.
  return role_ == Role::guest && record().seat_to_move().kind() != SeatKind::person;
}

void Contest::propose(const Event& proposal) {
  if (proposal_) return tell(Event::Kind::not_your_turn);
  proposal_ = proposal;
  agreed_ = Seats().set(proposal.player);
  tell(proposal);
  carry_out_if_agreed();
}

void Contest::count_vote(int seat, bool agrees) {
  if (!proposal_) return;
  if (agrees) {
    agreed_.set(seat);
    return carry_out_if_agreed();
  }
  proposal_.reset();
  tell({Event::Kind::declined, seat});
  clear_query();
}

void Contest::carry_out_if_agreed() {
  for (int seat = 0; seat < std::ssize(record().seats); ++seat) {
    const bool has_a_say = record().seats[seat].is_person() && !has_resigned(position(), seat);
    if (has_a_say && !agreed_[seat]) return;
  }
  if (proposal_->kind == Event::Kind::proposed_draw) return end_by(Event::Kind::drawn);
  changed_record().helped = true;
  go_back_to(proposal_->number);
}

Result<> Contest::hear(const Event& news) {
  const int actions = record().history.size();
  if (is_over() || news.player < 0 || news.player >= std::ssize(record().seats)) return senseless();
  switch (news.kind) {
    case Event::Kind::acted:
      if (news.number != actions || !slidestop::apply(position(), news.action)) return senseless();
      take(news.action);
      break;
    case Event::Kind::went_back:
      if (news.number < 0 || news.number >= actions) return senseless();
      changed_record().helped = true;
      go_back_to(news.number);
      break;
    case Event::Kind::drawn:
    case Event::Kind::conceded: end_by(news.kind); break;
    case Event::Kind::advised:
      changed_record().helped = true;
      request({Request::Kind::save});
      break;
    case Event::Kind::declined:
      sent_.reset();
      count_vote(news.player, false);
      break;
    case Event::Kind::proposed_undo:
    case Event::Kind::proposed_draw: hear_proposal(news); break;
    default: return senseless();
  }
  return {};
}

Result<> Contest::catch_up(const Record& truth) {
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
    end_by(truth.drawn ? Event::Kind::drawn : Event::Kind::conceded);
  }
  request({Request::Kind::save});

  // If a proposal still stands, the host tells of it again.
  if (std::exchange(proposal_, std::nullopt)) clear_query();
  sent_.reset();
  if (unanswered && !is_over()) send(*unanswered);
  return {};
}

void Contest::hear_proposal(const Event& proposal) {
  sent_.reset();
  proposal_ = proposal;
  tell(proposal);
  const bool is_undo = proposal.kind == Event::Kind::proposed_undo;
  for (int seat = 0; seat < std::ssize(record().seats); ++seat) {
    if (seat == proposal.player || record().seats[seat].kind() != SeatKind::person) continue;
    ask_people({is_undo ? Query::Kind::allow_undo : Query::Kind::allow_draw, proposal.player});
  }
}

}  // namespace slidestop::play
