#include "table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace slidestop::net {
namespace {

using Verb = session::Command::Verb;

constexpr Milliseconds hour = 3'600'000;

/// How long a table with no connections is kept.
constexpr Milliseconds idle_timeout_in_game = hour * 24 * 7;
constexpr Milliseconds idle_timeout_otherwise = hour;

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
    if (seat.kind() == SeatKind::person) claims_.at(player) = {owner, seat.name};
    if (seat.is_person()) seat.occupant = RemotePerson{};
  }
  make_names_unique(plan.record.seats);
  plan.record.practice = plan.record.practice || plan.record.history.size() > 0;
  log(fmt::format("opened for {}", name_of(plan.record.history.game())));
  begin_game(std::move(plan.record));
}

void Table::begin_game(Record record) {
  record.id = context_.services.random_bits() | 1U;
  record.started = context_.services.date();
  create_session(std::move(record));
  if (has_begun()) log("began a game");
  store();
  broadcast_snapshot();
  drain_session();
}

void Table::create_session(Record record) {
  const session::Tutor& tutor = context_.services.tutor(record.history.game());
  session_ = std::make_unique<session::GameSession>(tutor, std::move(record), session::Role::host,
                                                    rules_.allows_help);
  ++sequence_;
  ++last_request_id_;
  has_proposed_.reset();
  acted_at_ = context_.now;
  if (has_begun()) session_->begin();
}

void Table::handle_message(ConnectionId peer, std::string_view word, Fields& fields) {
  ConnectedParticipant* const from = find_connected(peer);
  if (from == nullptr || from->token.empty()) return context_.refuse(peer, Refusal::nonsense);
  if (word == "say") {
    const int player = fields.seat();
    const std::string said = fmt::to_string(fields.number(0, phrase_count - 1));
    if (fields.is_valid() && holds_seat(*from, player) &&
        from->chat_limit.try_acquire(context_.now)) {
      broadcast(line_of({"said", fmt::to_string(player), said}));
    }
    // Pass a copy, since the call may add or remove members.
  } else if (!handle_member_message(ConnectedParticipant(*from), word, fields)) {
    const int sequence = fields.number();
    const auto command = read_command(word, fields, record().history.game());
    if (!command) fields.invalidate();
    if (command && fields.is_valid()) handle_command(*from, *command, sequence);
  }
  if (!fields.is_valid()) context_.refuse(peer, Refusal::nonsense);
  drain_session();
}

void Table::handle_command(const ConnectedParticipant& from, const session::Command& command,
                           int sequence) {
  const bool proposes = command.verb == Verb::undo || command.verb == Verb::draw;
  const bool is_current = sequence == sequence_ || command.verb == Verb::why;
  const bool is_over_limit = (proposes && has_proposed_[command.seat]) ||
                             (record().history.size() == max_game_actions && !proposes &&
                              command.verb != Verb::yes && command.verb != Verb::no);
  const int sequence_before = sequence_;
  if (has_begun() && is_current && !is_over_limit && holds_seat(from, command.seat)) {
    session_->handle(command);
    drain_session();
  }
  const bool needs_answer = command.verb <= Verb::resign;
  if (needs_answer && sequence_ == sequence_before) context_.send(from.peer, line_of({"ignored"}));
}

void Table::drain_session() {
  using RequestKind = session::Request::Kind;
  while (true) {
    const std::vector<session::Event> events = session_->take_events();
    const std::vector<session::Request> requests = session_->take_requests();
    if (events.empty() && requests.empty()) return set_timers();
    for (const session::Event& event : events) {
      if (session::game_change_in(event) != nullptr) publish(event);
      // Only the perfect level can fail, when the solved table has not been built.
      if (session::is_any_of<session::ComputerFailed>(event) &&
          record().seat_to_move().level() == Level::perfect) {
        change_seat(session_->mover(),
                    *parse_computer(record().history.game(), name_of(Level::master)));
      }
    }
    for (const session::Request& request : requests) {
      if (request.kind == RequestKind::think) think(request.id, session_->engine_request());
      if (request.kind == RequestKind::roll) session_->roll_with(context_.services.random_bits());
    }
  }
}

/// Stores the change before broadcasting it, so that no client sees something a kill could undo.
void Table::publish(const session::Event& event) {
  if (session::changes_position(event)) ++sequence_;
  if (const auto* const proposal = std::get_if<session::Proposed>(&event)) {
    has_proposed_.set(proposal->player);
  } else if (session::is_any_of<session::Acted>(event) && !is_over()) {
    store_last_action();
  } else if (!session::is_any_of<session::Declined>(event)) {
    store();
  }
  if (session::is_any_of<session::Acted, session::WentBack>(event)) {
    has_proposed_.reset();
    acted_at_ = context_.now;
  }
  session::is_any_of<session::Reseated>(event) ? broadcast_snapshot()
                                               : broadcast(news_line(event, sequence_));
  if (is_over()) log("finished a game");
}

void Table::think(int id, session::EngineRequest request) {
  session_request_id_ = id;
  request.seed = context_.services.random_bits();
  context_.services.think(number_, ++last_request_id_, request);
}

void Table::receive(int id, const session::EngineReply& reply) {
  if (id != last_request_id_) return;
  if (session_request_id_ != 0) {
    session_->receive(session_request_id_, reply);
  } else if (clock_sequence_ == sequence_ && clock_ends_at_ == never && !reply.error) {
    move_on_timeout(reply.action);
  }
  drain_session();
}

void Table::move_on_timeout(const Action& action) {
  broadcast(line_of({"late", fmt::to_string(session_->mover())}));
  session_->handle({Verb::choose, as_chosen(action), session_->mover(), true});
}

void Table::set_timers() {
  const Milliseconds idle_timeout =
      has_begun() && !is_over() ? idle_timeout_in_game : idle_timeout_otherwise;
  expires_at_ = connected_.empty() ? std::min(expires_at_, context_.now + idle_timeout) : never;
  proceeds_at_ = never;
  if (has_begun() && session_->waits_for() == session::Session::Wait::pace) {
    int pace = 0;
    for (const ConnectedParticipant& each : connected_)
      pace = std::max(pace, each.token.empty() ? 0 : each.pace);
    proceeds_at_ = acted_at_ + pace;
  }
  // The clock stops for a disconnected player, since the others can seat a computer instead.
  const bool runs = rules_.clock > 0 && has_begun() && !is_over() &&
                    record().seat_to_move().is_person() && is_present(session_->mover());
  const int clock_sequence = runs ? sequence_ : -1;
  if (std::exchange(clock_sequence_, clock_sequence) == clock_sequence) return;
  clock_ends_at_ = runs ? context_.now + rules_.clock * 1000 : never;
  broadcast(line_of({"clock", fmt::to_string(runs ? rules_.clock : 0)}));
}

void Table::wake() {
  if (proceeds_at_ <= context_.now) {
    session_->handle({Verb::proceed});
  } else if (clock_ends_at_ <= context_.now) {
    clock_ends_at_ = never;
    // A weak level chooses, so that nobody gains by letting the clock run out.
    const Seat substitute = *parse_computer(record().history.game(), name_of(Level::easy));
    think(0, {session::EngineRequest::Kind::move, record().history, substitute});
  } else if (expires_at_ <= context_.now) {
    should_close_ = true;
  }
  drain_session();
}

bool Table::is_abandoned() const {
  const auto is_done = [](const SeatClaim& claim) {
    return claim.token.empty() || claim.has_seen_end;
  };
  return should_close_ ||
         (connected_.empty() && is_over() && std::ranges::all_of(claims_, is_done));
}

void Table::close() {
  for (const ConnectedParticipant& each : std::exchange(connected_, {})) {
    context_.refuse(each.peer, Refusal::closed);
  }
  for (const Participant& each : knockers_) context_.refuse(each.peer, Refusal::closed);
  context_.services.discard(number_);
  log("cleared away");
}

void Table::broadcast(const std::string& lines) {
  for (const ConnectedParticipant& each : connected_) context_.send(each.peer, lines);
}

void Table::log(const std::string& event) const {
  context_.services.log(fmt::format("table {}: {}", number_, event));
}

}  // namespace slidestop::net
