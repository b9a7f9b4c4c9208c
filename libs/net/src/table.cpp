#include "table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace slidestop::net {
namespace {

using Verb = session::Command::Verb;

constexpr Milliseconds hour = 3'600'000;

/// How long a table that nobody is at is kept: one with a game going on, and any other.
constexpr Milliseconds patience_with_game = hour * 24 * 7;
constexpr Milliseconds patience_without = hour;

}  // namespace

Table::Table(ServerContext& context, int number, std::string code, const std::string& owner,
             TableSnapshot plan)
    : Table(context, number) {
  code_ = std::move(code);
  owner_ = owner;
  rules_ = plan.rules;
  for (std::size_t player = 0; player < plan.record.seats.size(); ++player) {
    Seat& seat = plan.record.seats[player];
    vacant_[player] = seat.kind() == SeatKind::remote;
    if (seat.kind() == SeatKind::person) holders_.at(player) = {owner, seat.name};
    if (seat.is_person()) seat.occupant = RemotePerson{};
  }
  tell_apart(plan.record.seats);
  plan.record.practice = plan.record.practice || plan.record.history.size() > 0;
  log(fmt::format("opened for {}", name_of(plan.record.history.game())));
  begin_game(std::move(plan.record));
}

void Table::begin_game(Record record) {
  record.id = context_.services.random_bits() | 1U;
  record.started = context_.services.date();
  lay_out(std::move(record));
  if (has_begun()) log("began a game");
  store();
  describe_to_all();
  settle();
}

void Table::lay_out(Record record) {
  const session::Tutor& tutor = context_.services.tutor(record.history.game());
  session_ = std::make_unique<session::GameSession>(tutor, std::move(record), session::Role::host,
                                                    rules_.allows_help);
  ++turn_;
  ++last_question_;
  has_proposed_.reset();
  acted_at_ = context_.now;
  if (has_begun()) session_->begin();
}

void Table::hear(ConnectionId peer, std::string_view word, Fields& fields) {
  Attendee* const from = attendee(peer);
  if (from == nullptr || from->token.empty()) return context_.turn_away(peer, Refusal::nonsense);
  if (word == "say") {
    const int player = fields.seat();
    const std::string said = fmt::to_string(fields.number(0, phrase_count - 1));
    if (fields.is_sound() && holds(*from, player) && from->talk.spend(context_.now)) {
      tell_all(line_of({"said", fmt::to_string(player), said}));
    }
    // Members may come and go in there, so it is given a copy.
  } else if (!hear_member(Attendee(*from), word, fields)) {
    const int turn = fields.number();
    const auto command = read_command(word, fields, record().history.game());
    if (!command) fields.spoil();
    if (command && fields.is_sound()) obey(*from, *command, turn);
  }
  if (!fields.is_sound()) context_.turn_away(peer, Refusal::nonsense);
  settle();
}

void Table::obey(const Attendee& from, const session::Command& command, int turn) {
  const bool proposes = command.verb == Verb::undo || command.verb == Verb::draw;
  const bool is_timely = turn == turn_ || command.verb == Verb::why;
  const bool is_too_much = (proposes && has_proposed_[command.seat]) ||
                           (record().history.size() == longest_game && !proposes &&
                            command.verb != Verb::yes && command.verb != Verb::no);
  const int turn_before = turn_;
  if (has_begun() && is_timely && !is_too_much && holds(from, command.seat)) {
    session_->handle(command);
    settle();
  }
  const bool needs_answer = command.verb <= Verb::resign;
  if (needs_answer && turn_ == turn_before) context_.send(from.peer, line_of({"ignored"}));
}

void Table::settle() {
  using Need = session::Request::Kind;
  while (true) {
    const std::vector<session::Event> events = session_->take_events();
    const std::vector<session::Request> requests = session_->take_requests();
    if (events.empty() && requests.empty()) return set_timers();
    for (const session::Event& event : events) {
      if (session::game_change_in(event) != nullptr) pass_on(event);
      // Only the perfect level can fail, where its table has not been built.
      if (session::is_any_of<session::ComputerFailed>(event) &&
          record().seat_to_move().level() == Level::perfect) {
        change_seat(session_->mover(),
                    *parse_computer(record().history.game(), name_of(Level::master)));
      }
    }
    for (const session::Request& request : requests) {
      if (request.kind == Need::think) think(request.id, session_->question());
      if (request.kind == Need::roll) session_->roll_with(context_.services.random_bits());
    }
  }
}

/// It is stored before anyone is told, so that nobody has seen what a kill could take back.
void Table::pass_on(const session::Event& news) {
  if (session::changes_position(news)) ++turn_;
  if (const auto* const proposal = std::get_if<session::Proposed>(&news)) {
    has_proposed_.set(proposal->player);
  } else if (session::is_any_of<session::Acted>(news) && !is_over()) {
    store_last_action();
  } else if (!session::is_any_of<session::Declined>(news)) {
    store();
  }
  if (session::is_any_of<session::Acted, session::WentBack>(news)) {
    has_proposed_.reset();
    acted_at_ = context_.now;
  }
  session::is_any_of<session::Reseated>(news) ? describe_to_all()
                                              : tell_all(news_line(news, turn_));
  if (is_over()) log("finished a game");
}

void Table::think(int id, session::EngineRequest question) {
  session_request_ = id;
  question.seed = context_.services.random_bits();
  context_.services.think(number_, ++last_question_, question);
}

void Table::receive(int id, const session::EngineReply& answer) {
  if (id != last_question_) return;
  if (session_request_ != 0) {
    session_->receive(session_request_, answer);
  } else if (clock_turn_ == turn_ && clock_ends_at_ == never && !answer.error) {
    move_for_latecomer(answer.action);
  }
  settle();
}

void Table::move_for_latecomer(const Action& action) {
  tell_all(line_of({"late", fmt::to_string(session_->mover())}));
  session_->handle({Verb::choose, as_chosen(action), session_->mover(), true});
}

void Table::set_timers() {
  const Milliseconds patience = has_begun() && !is_over() ? patience_with_game : patience_without;
  cleared_at_ = attendees_.empty() ? std::min(cleared_at_, context_.now + patience) : never;
  proceeds_at_ = never;
  if (has_begun() && session_->waits_for() == session::Session::Wait::pace) {
    int pace = 0;
    for (const Attendee& each : attendees_)
      pace = std::max(pace, each.token.empty() ? 0 : each.pace);
    proceeds_at_ = acted_at_ + pace;
  }
  // The clock waits for someone who is away, since the others can seat a computer instead.
  const bool runs = rules_.clock > 0 && has_begun() && !is_over() &&
                    record().seat_to_move().is_person() && is_present(session_->mover());
  const int clock_turn = runs ? turn_ : -1;
  if (std::exchange(clock_turn_, clock_turn) == clock_turn) return;
  clock_ends_at_ = runs ? context_.now + rules_.clock * 1000 : never;
  tell_all(line_of({"clock", fmt::to_string(runs ? rules_.clock : 0)}));
}

void Table::wake() {
  if (proceeds_at_ <= context_.now) {
    session_->handle({Verb::proceed});
  } else if (clock_ends_at_ <= context_.now) {
    clock_ends_at_ = never;
    // A weak level chooses, so that nobody gains by letting the clock run out.
    const Seat stand_in = *parse_computer(record().history.game(), name_of(Level::easy));
    think(0, {session::EngineRequest::Kind::move, record().history, stand_in});
  } else if (cleared_at_ <= context_.now) {
    is_given_up_ = true;
  }
  settle();
}

bool Table::is_abandoned() const {
  const auto is_done = [](const Holder& holder) {
    return holder.token.empty() || holder.has_seen_end;
  };
  return is_given_up_ ||
         (attendees_.empty() && is_over() && std::ranges::all_of(holders_, is_done));
}

void Table::close() {
  for (const Attendee& each : std::exchange(attendees_, {})) {
    context_.turn_away(each.peer, Refusal::closed);
  }
  for (const Arrival& each : knockers_) context_.turn_away(each.peer, Refusal::closed);
  context_.services.discard(number_);
  log("cleared away");
}

void Table::tell_all(const std::string& lines) {
  for (const Attendee& each : attendees_) context_.send(each.peer, lines);
}

void Table::log(const std::string& event) const {
  context_.services.log(fmt::format("table {}: {}", number_, event));
}

}  // namespace slidestop::net
