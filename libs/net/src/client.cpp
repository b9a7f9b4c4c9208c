#include "net/client.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "net/invitation.hpp"

namespace slidestop::net {
namespace {

// A well-behaved host never comes near these two limits.
constexpr std::size_t max_knocks = 8;
constexpr std::size_t max_events = 2 * max_game_actions;

constexpr Milliseconds end_ack_timeout = 20'000;

session::Seats read_seats(Fields& fields) {
  return {static_cast<unsigned>(fields.number(0, (1 << max_seats) - 1))};
}

}  // namespace

void Client::connect() {
  if (state_ != State::reconnecting) state_ = State::connecting;
  is_greeted_ = has_confirmed_end_ = false;
  lines_ = greeting_line(join_request_.pace) + join_lines();
}

std::string Client::join_lines() const {
  const auto& [token, names, code, table, plan, pace] = join_request_;
  if (token.empty()) return line_of({"watch", code});
  if (state_ != State::reconnecting) {
    if (plan) return snapshot_lines(*plan) + line_of({"open", token});
    if (!code.empty()) return line_of({"join", token, code, names_text(names)});
    if (table != 0) return line_of({"knock", token, fmt::to_string(table), names_text(names)});
  }
  return line_of({"back", token});
}

void Client::disconnect() {
  if (state_ == State::seated) state_ = State::reconnecting;
  knocks_.clear();
  clock_ends_at_ = never;
  lines_.clear();
}

void Client::give_up(Refusal refusal) {
  disconnect();
  state_ = State::refused;
  refusal_ = refusal;
}

std::string Client::take_lines() { return std::exchange(lines_, {}); }

void Client::receive_line(std::string_view line) {
  if (state_ == State::refused) return;
  Fields fields(line);
  const std::string_view word = fields.word();
  if (word == "refused") return give_up(read_refusal(fields));
  if (!is_greeted_) {
    word == greeting_word ? handle_greeting(fields) : fields.invalidate();
  } else if (word == "asking") {
    if (state_ == State::connecting) state_ = State::awaiting_approval;
  } else if (word == "ready") {
    handle_ready(fields);
  } else if (!reader_.read(word, fields) && state_ == State::seated) {
    handle_table_message(word, fields);
  }
  if (!fields.is_valid() || events_.size() > max_events) give_up(Refusal::nonsense);
}

void Client::handle_greeting(Fields& fields) {
  is_greeted_ = true;
  if (fields.word() != fmt::to_string(protocol_version)) give_up(Refusal::version);
}

void Client::handle_ready(Fields& fields) {
  const int sequence = fields.number();
  const std::string_view code = fields.word();
  std::optional<TableSnapshot> snapshot = reader_.take();
  if (!snapshot || snapshot->record.id == 0 || !is_code(code) || !fields.is_valid()) {
    return fields.invalidate();
  }
  keep_own_names(snapshot->record.seats);
  state_ = State::seated;
  join_request_.code = code;
  game_ = snapshot->record.history.game();
  players_ = static_cast<int>(snapshot->record.seats.size());
  if (game_id_ != snapshot->record.id) {
    ended_at_ = never;
    has_confirmed_end_ = false;
  }
  game_id_ = snapshot->has_begun() ? snapshot->record.id : 0;
  knocks_.clear();
  clock_ends_at_ = never;
  events_.emplace_back(sequence, *std::move(snapshot));
}

/// If two people are called Sam, each sees themselves as Sam and the other as Sam 2. This also
/// stops a host from inventing names for local players, which would become profiles.
void Client::keep_own_names(std::vector<Seat>& seats) const {
  std::vector<std::string> unplaced = join_request_.names;
  std::vector<Seat*> renamed;
  for (Seat& seat : seats) {
    if (seat.kind() != SeatKind::person) continue;
    const auto own = std::ranges::find(unplaced, seat.name);
    own == unplaced.end() ? renamed.push_back(&seat) : void(unplaced.erase(own));
  }
  for (Seat* const seat : renamed) {
    if (unplaced.empty()) {
      seat->occupant = RemotePerson{};
      continue;
    }
    for (Seat& other : seats) {
      if (is_same_name(other.name, unplaced.front())) other.name = seat->name;
    }
    seat->name = unplaced.front();
    unplaced.erase(unplaced.begin());
  }
  make_names_unique(seats);
}

/// An unknown word is ignored, since it may come from a later version.
void Client::handle_table_message(std::string_view word, Fields& fields) {
  const auto emit = [&](int sequence, const ClientEvent& event) {
    if (fields.is_valid()) events_.emplace_back(sequence, event);
  };
  if (word == "news") {
    const int sequence = fields.number();
    emit(sequence, read_news(fields, game_, players_));
  } else if (word == "ignored") {
    emit(0, CommandIgnored{});
  } else if (word == "said") {
    emit(0, PhraseSaid{fields.number(0, players_ - 1), fields.number(0, phrase_count - 1)});
  } else if (word == "late") {
    emit(0, TimeRanOut{fields.number(0, players_ - 1)});
  } else if (word == "company") {
    presence_ = {read_seats(fields), read_seats(fields), read_seats(fields)};
  } else if (word == "clock") {
    const int seconds = fields.number(0, max_clock_seconds);
    clock_ends_at_ = seconds == 0 ? never : now_ + seconds * 1000;
  } else if (word == "knock") {
    handle_knock(fields);
  }
}

/// A knock with no names has been answered, or its sender has left.
void Client::handle_knock(Fields& fields) {
  const Knock knock{fields.number64(), fields.names()};
  std::erase_if(knocks_, [&](const Knock& each) { return each.peer == knock.peer; });
  if (!knock.names.empty() && knocks_.size() < max_knocks) knocks_.push_back(knock);
}

std::optional<ClientEvent> Client::take_event() {
  if (events_.empty()) return std::nullopt;
  auto [sequence, event] = std::move(events_.front());
  events_.erase(events_.begin());
  if (sequence != 0) sequence_ = sequence;
  return std::move(event);
}

std::optional<int> Client::seconds_left() const {
  if (clock_ends_at_ == never) return std::nullopt;
  return static_cast<int>(std::max<Milliseconds>(clock_ends_at_ - now_ + 999, 0) / 1000);
}

bool Client::awaits_end_acks() const {
  return has_ended() && presence_.end_unseen.any() && now_ < ended_at_ + end_ack_timeout;
}

Milliseconds Client::next_tick() const {
  if (awaits_end_acks()) return ended_at_ + end_ack_timeout;
  const int left = seconds_left().value_or(0);
  return left == 0 ? never : clock_ends_at_ - (left - 1) * 1000;
}

void Client::write(const std::string& line) {
  if (state_ == State::seated && !join_request_.token.empty()) lines_ += line;
}

void Client::send(const session::Command& command) { write(command_line(command, sequence_)); }

void Client::say(int player, int phrase) {
  write(line_of({"say", fmt::to_string(player), fmt::to_string(phrase)}));
}

void Client::answer_knock(std::uint64_t peer, bool lets_in) {
  write(line_of({lets_in ? "admit" : "refuse", fmt::to_string(peer)}));
  std::erase_if(knocks_, [&](const Knock& each) { return each.peer == peer; });
}

void Client::seat_computer(int player) { write(line_of({"computer", fmt::to_string(player)})); }
void Client::ask_for_rematch() { write(line_of({"again"})); }
void Client::leave() { write(line_of({"leave"})); }

void Client::confirm_end() {
  ended_at_ = std::min(ended_at_, now_);
  if (state_ == State::seated && !std::exchange(has_confirmed_end_, true)) write(line_of({"seen"}));
}

void follow(Client& client, const ClientEvent& event, session::GameSession& game_session) {
  Result<> followed;
  if (const auto* const snapshot = std::get_if<TableSnapshot>(&event))
    followed = game_session.resync(snapshot->record);
  if (const auto* const change = std::get_if<session::Event>(&event))
    followed = game_session.apply_host_event(*change);
  if (std::holds_alternative<CommandIgnored>(event)) game_session.clear_pending_command();
  if (!followed) client.give_up(Refusal::nonsense);
}

}  // namespace slidestop::net
