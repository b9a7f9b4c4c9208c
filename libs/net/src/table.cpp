#include "table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace slidestop::net {
namespace {

using Verb = session::Command::Verb;

constexpr std::int64_t seconds_per_hour = 3600;

}  // namespace

std::string origin_of(MemberId member, const std::string& address) {
  if (member != no_member) return fmt::format("member-{}", member);
  return address;
}

Table::Table(ServerContext& context, int number, const Participant& owner, TableSnapshot plan,
             MemberId challenged)
    : Table(context, number) {
  owner_ = owner.token;
  origin_ = owner.origin();
  owner_member_ = owner.member;
  challenged_ = challenged;
  animal_ = owner.animal;
  rules_ = plan.rules;
  left_on_ = context.services.date();
  make_new_code();
  MemberId member = owner.member;
  const auto owner_seats = std::ranges::count(plan.record.seats, SeatKind::person, &Seat::kind);
  for (std::size_t player = 0; player < plan.record.seats.size(); ++player) {
    Seat& seat = plan.record.seats[player];
    vacant_[player] = seat.kind() == SeatKind::remote;
    if (vacant_[player]) seat.occupant = RemotePerson{};
    if (seat.kind() != SeatKind::person) continue;
    claims_.at(player) = {owner_, std::exchange(member, no_member), owner.address};
    seat.occupant = owner.occupant(owner_seats);
  }
  plan.record.practice = plan.record.practice || plan.record.history.size() > 0;
  log(fmt::format("opened for {}", name_of(plan.record.history.game())));
  begin_game(std::move(plan.record));
}

void Table::make_new_code() {
  for (const Participant& each : std::exchange(welcomed_, {}))
    context_.refuse(each.peer, Refusal::wrong_code);
  const int length = context_.club == nullptr ? short_code_length : long_code_length;
  code_ = make_code(context_.services.random_bits(), length);
}

void Table::begin_game(Record record) {
  use_members_names(record.seats);
  make_names_unique(record.seats);
  record.id = context_.services.random_bits() | 1U;
  record.started = acted_on_ = context_.services.date();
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

TableKeys Table::keys() const {
  TableKeys keys{code_, origin_};
  if (!owner_.empty()) keys.tokens.push_back(owner_);
  for (const SeatClaim& claim : claims_) {
    if (!claim.token.empty() && claim.token != owner_) keys.tokens.push_back(claim.token);
    if (claim.member != no_member) keys.members.push_back(claim.member);
  }
  if (challenged_ != no_member && !has_begun()) keys.members.push_back(challenged_);
  keys.is_public = !is_in_club() && !is_over() &&
                   std::ranges::count(connected_, false, &Participant::is_watcher) > 0;
  keys.is_invitation = is_in_club() && !has_begun() && challenged_ == no_member;
  return keys;
}

void Table::handle_message(ConnectionId peer, std::string_view word, Fields& fields) {
  ConnectedParticipant* const sender = find_connected(peer);
  if (sender == nullptr) {
    handle_newcomer(peer, word, fields);
  } else if (sender->is_watcher()) {
    fields.invalidate();
  } else {
    note_heard(*sender, word);
    // A copy, since handling a message may add or remove clients.
    const Participant from = *sender;
    if (word == "say") {
      handle_phrase(*sender, fields);
    } else if (word != "away" && word != "here" && !handle_player_message(from, word, fields)) {
      const int sequence = fields.number();
      const auto command = read_command(word, fields, game());
      if (!command) fields.invalidate();
      if (command && fields.is_valid()) handle_command(from, *command, sequence);
    }
  }
  if (!fields.is_valid()) context_.refuse(peer, Refusal::nonsense);
  drain_session();
}

void Table::handle_phrase(ConnectedParticipant& from, Fields& fields) {
  const int player = fields.seat();
  const std::string line = fmt::format("said {} {}\n", player, fields.number(0, phrase_count - 1));
  if (!fields.is_valid() || !holds_seat(from, player) || !from.chat_limit.try_acquire(context_.now))
    return;
  for (const ConnectedParticipant& each : connected_) {
    const auto mutes = [&](const SeatClaim& claim) {
      return claim.is_muted && claim.token == each.token;
    };
    if (each.peer == from.peer || std::ranges::none_of(claims_, mutes))
      context_.send(each.peer, line);
  }
}

void Table::handle_command(const Participant& from, const session::Command& command, int sequence) {
  const bool proposes = command.verb == Verb::undo || command.verb == Verb::draw;
  const bool is_current = sequence == sequence_ || command.verb == Verb::why;
  const bool is_over_limit = (proposes && has_proposed_[static_cast<std::size_t>(command.seat)]) ||
                             (record().history.size() == max_game_actions && !proposes &&
                              command.verb != Verb::yes && command.verb != Verb::no);
  const int sequence_before = sequence_;
  if (has_begun() && is_current && !is_over_limit && holds_seat(from, command.seat)) {
    session_->handle(command);
    drain_session();
  }
  if (gets_answer(command) && sequence_ == sequence_before)
    context_.send(from.peer, line_of({"ignored"}));
}

/// A stand-in agrees to nothing in a person's name.
void Table::decline_for_stand_ins() {
  for (int player = 0; player < players() && session_->proposal(); ++player) {
    if (claim_of(player).has_stand_in) session_->handle({Verb::no, {}, player});
  }
}

void Table::handle_event(const session::Event& event) {
  if (session::game_change_in(event) != nullptr) publish(event);
  // Only the perfect level can fail, when the solved table has not been built.
  if (session::is_any_of<session::ComputerFailed>(event) &&
      record().seat_to_move().level() == Level::perfect) {
    session_->reseat(session_->mover(), *parse_computer(game(), name_of(Level::master)));
  }
}

void Table::drain_session() {
  using RequestKind = session::Request::Kind;
  while (true) {
    decline_for_stand_ins();
    const std::vector<session::Event> events = session_->take_events();
    const std::vector<session::Request> requests = session_->take_requests();
    if (events.empty() && requests.empty()) return set_timers();
    for (const session::Event& event : events) handle_event(event);
    for (const session::Request& request : requests) {
      if (request.kind == RequestKind::think) think(request.id, session_->engine_request());
      if (request.kind == RequestKind::roll) session_->roll_with(context_.services.random_bits());
    }
  }
}

/// Stores the change before broadcasting it, so that no client sees something a kill could undo.
void Table::publish(const session::Event& event) {
  if (session::changes_position(event)) ++sequence_;
  if (session::is_any_of<session::Acted, session::WentBack>(event)) has_proposed_.reset();
  if (session::is_any_of<session::Acted, session::WentBack>(event) || is_over()) {
    acted_at_ = context_.now;
    acted_on_ = context_.services.date();
  }
  if (const auto* const proposal = std::get_if<session::Proposed>(&event)) {
    has_proposed_.set(static_cast<std::size_t>(proposal->player));
  } else if (session::is_any_of<session::Acted>(event)) {
    store_last_action();
  } else if (!session::is_any_of<session::Declined>(event)) {
    store();
  }
  session::is_any_of<session::Reseated>(event) ? broadcast_snapshot()
                                               : broadcast(news_line(event, sequence_));
  ping_players();
  if (!is_over()) return;
  log("finished a game");
  report_result();
}

void Table::think(int id, session::EngineRequest request) {
  session_request_id_ = id;
  request.seed = context_.services.random_bits();
  context_.services.think(number_, ++last_request_id_, request);
}

void Table::ask_stand_in(std::string_view computer_id) {
  stand_in_sequence_ = sequence_;
  think(0, {session::EngineRequest::Kind::move, record().history,
            *parse_computer(game(), computer_id)});
}

void Table::receive(int id, const session::EngineReply& reply) {
  if (id != last_request_id_) return;
  if (session_request_id_ != 0) {
    session_->receive(session_request_id_, reply);
  } else if (!reply.error && std::exchange(stand_in_sequence_, -1) == sequence_) {
    const bool is_out_of_time = clock_sequence_ == sequence_ && clock_ends_at_ == never;
    if (is_out_of_time || claim_of(session_->mover()).has_stand_in) play_for_mover(reply.action);
  }
  drain_session();
}

void Table::play_for_mover(const Action& action) {
  if (record().history.size() == max_game_actions) {
    stand_in_sequence_ = sequence_;
    return;
  }
  broadcast(line_of({"chooses-for", fmt::to_string(session_->mover())}));
  session_->note_stand_in();
  session_->handle({Verb::choose, as_chosen(action), session_->mover(), true});
}

std::optional<std::int64_t> Table::idle_since() const {
  if (!connected_.empty()) return std::nullopt;
  return std::max(acted_on_, left_on_);
}

Milliseconds Table::expires_at() const {
  const auto since = idle_since();
  if (!since) return never;
  const std::int64_t kept = seconds_per_hour * (has_begun() || is_in_club() ? 24 * days_kept : 1);
  return context_.now +
         1000 * std::clamp<std::int64_t>(*since + kept - context_.services.date(), 0, kept);
}

void Table::set_timers() {
  expires_at_ = expires_at();
  proceeds_at_ = never;
  const bool awaits_stand_in =
      is_playing() && claim_of(session_->mover()).has_stand_in && stand_in_sequence_ != sequence_;
  if (awaits_stand_in || (has_begun() && session_->waits_for() == session::Session::Wait::pace)) {
    int pace = 0;
    for (const ConnectedParticipant& each : connected_)
      pace = std::max(pace, each.is_watcher() ? 0 : each.pace);
    proceeds_at_ = acted_at_ + pace;
  }
  set_clock();
}

/// The clock stops for a player who is away, since the others can ask for a stand-in instead.
void Table::set_clock() {
  const bool runs = rules_.clock > 0 && is_playing() && is_present(session_->mover());
  const int clock_sequence = runs ? sequence_ : -1;
  if (std::exchange(clock_sequence_, clock_sequence) == clock_sequence) return;
  clock_ends_at_ = runs ? context_.now + rules_.clock * 1000 : never;
  broadcast(line_of({"clock", fmt::to_string(runs ? rules_.clock : 0)}));
}

Milliseconds Table::due() const {
  Milliseconds first = std::min({proceeds_at_, clock_ends_at_, expires_at_});
  for (const ConnectedParticipant& each : connected_) first = std::min(first, each.answer_due_at);
  return first;
}

void Table::wake() {
  for (ConnectedParticipant& each : connected_) {
    if (each.answer_due_at <= context_.now) set_silent(each, true);
  }
  if (proceeds_at_ <= context_.now && record().seat_to_move().is_person()) {
    ask_stand_in(middle_rival);
  } else if (proceeds_at_ <= context_.now) {
    session_->handle({Verb::proceed});
  } else if (clock_ends_at_ <= context_.now) {
    clock_ends_at_ = never;
    // A weak level chooses, so that nobody gains by letting the clock run out.
    ask_stand_in(name_of(Level::easy));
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
  for (const Participant& each : connected_) context_.refuse(each.peer, Refusal::closed);
  for (const Participant& each : knockers_) context_.refuse(each.peer, Refusal::closed);
  for (const Participant& each : welcomed_) context_.refuse(each.peer, Refusal::closed);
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
