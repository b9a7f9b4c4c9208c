#include "net/client.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "net/invitation.hpp"

namespace slidestop::net {
namespace {

// A well-behaved host stays within these two limits.
constexpr std::size_t max_visitors = 32;
constexpr std::size_t max_events = 2 * max_game_actions;

constexpr Milliseconds end_ack_timeout = 20'000;

session::Seats read_seats(Fields& fields) {
  return {static_cast<unsigned>(fields.number(0, (1 << max_seats) - 1))};
}

}  // namespace

Client::Client(JoinRequest join_request)
    : join_request_(std::move(join_request)), may_have_seat_(join_request_.may_have_seat) {}

void Client::disconnect() {
  if (state_ == State::seated) state_ = State::reconnecting;
  knocks_.clear();
  clock_ends_at_ = unanswered_since_ = never;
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
  unanswered_since_ = never;
  if (step_ == Step::greeting) {
    word == greeting_word ? handle_greeting(fields) : fields.invalidate();
  } else if (step_ == Step::welcome) {
    handle_welcome(word, fields);
  } else if (step_ != Step::table) {
    handle_proof(word, fields);
  } else if (word == "ready") {
    handle_ready(fields);
  } else if (!reader_.read(word, fields) && state_ == State::seated) {
    handle_table_message(word, fields);
  }
  if (!fields.is_valid() || events_.size() > max_events) give_up(Refusal::nonsense);
}

void Client::handle_ready(Fields& fields) {
  const int sequence = fields.number();
  const std::string_view code = fields.word();
  info_ = {fields.animal(), fields.flag(), fields.flag(),
           fields.flag(),   fields.flag(), info_.address};
  std::optional<TableSnapshot> snapshot = reader_.take();
  if (!snapshot || snapshot->record.id == 0 || !is_code(code) || !fields.is_valid()) {
    return fields.invalidate();
  }
  // A host cannot give us more seats than we asked for.
  const std::size_t most = join_request_.is_watcher() ? 0 : join_request_.names.size();
  own_seats_.reset();
  for (std::size_t player = 0; player < snapshot->record.seats.size(); ++player) {
    Seat& seat = snapshot->record.seats[player];
    if (seat.kind() == SeatKind::person && own_seats_.count() == most)
      seat.occupant = RemotePerson{};
    own_seats_[player] = seat.kind() == SeatKind::person;
  }
  make_names_unique(snapshot->record.seats);
  own_colors_ = local_colors(snapshot->record.seats);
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
  watchers_.clear();
  clock_ends_at_ = never;
  events_.emplace_back(sequence, *std::move(snapshot));
}

/// An unknown word is ignored, since it may come from a later version.
void Client::handle_table_message(std::string_view word, Fields& fields) {
  const auto emit = [&](int sequence, const ClientEvent& event) {
    if (fields.is_valid()) events_.emplace_back(sequence, event);
  };
  if (word == "news") {
    const int sequence = fields.number();
    const session::Event news = read_news(fields, game_, players_);
    if (session::is_any_of<session::Acted, session::WentBack>(news)) info_.is_overdue = false;
    emit(sequence, news);
  } else if (word == "ping") {
    write(line_of({"here"}));
  } else if (word == "ignored") {
    emit(0, CommandIgnored{});
  } else if (word == "said") {
    emit(0, PhraseSaid{fields.number(0, players_ - 1), fields.number(0, phrase_count - 1)});
  } else if (word == "chooses-for") {
    emit(0, StandInChooses{fields.number(0, players_ - 1)});
  } else if (word == "presence") {
    presence_ = {read_seats(fields), read_seats(fields), read_seats(fields), read_seats(fields)};
  } else if (word == "clock") {
    const int seconds = fields.number(0, max_clock_seconds);
    clock_ends_at_ = seconds == 0 ? never : now_ + seconds * 1000;
  } else if (word == "address") {
    if (const auto address = parse_address(fields.word())) info_.address = *address;
  } else {
    handle_visitor_message(word, fields);
  }
}

void Client::handle_visitor_message(std::string_view word, Fields& fields) {
  if (word != "knock" && word != "watcher" && word != "gone") return;
  const std::uint64_t peer = fields.number64();
  std::erase_if(knocks_, [peer](const Knock& each) { return each.peer == peer; });
  std::erase_if(watchers_, [peer](const Watcher& each) { return each.peer == peer; });
  if (word == "knock" && knocks_.size() < max_visitors) {
    knocks_.push_back({peer, fields.animal(), fields.number(10, 99)});
  } else if (word == "watcher" && watchers_.size() < max_visitors) {
    const std::string name = fields.name();
    if (fields.is_valid()) watchers_.push_back({peer, name});
  }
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
  const Milliseconds next_second = left == 0 ? never : clock_ends_at_ - (left - 1) * 1000;
  if (unanswered_since_ == never || is_host_silent()) return next_second;
  return std::min(next_second, unanswered_since_ + silence_timeout);
}

void Client::write(const std::string& line) {
  if (state_ == State::seated && !join_request_.is_watcher()) lines_ += line;
}

void Client::send(const session::Command& command) {
  if (state_ == State::seated && gets_answer(command))
    unanswered_since_ = std::min(unanswered_since_, now_);
  write(command_line(command, sequence_));
}

void Client::say(int player, int phrase) {
  write(line_of({"say", fmt::to_string(player), fmt::to_string(phrase)}));
}

void Client::answer_knock(std::uint64_t peer, bool lets_in) {
  write(line_of({lets_in ? "admit" : "refuse", fmt::to_string(peer)}));
  std::erase_if(knocks_, [&](const Knock& each) { return each.peer == peer; });
}

void Client::seat_computer(int player) { write(line_of({"computer", fmt::to_string(player)})); }
void Client::remove_player(int player) { write(line_of({"remove", fmt::to_string(player)})); }
void Client::remove_watcher(std::uint64_t peer) {
  write(line_of({"remove-watcher", fmt::to_string(peer)}));
}

void Client::set_muted(bool is_muted) {
  info_.is_muted = is_muted;
  write(line_of({"mute", flag_text(is_muted)}));
}

void Client::set_suspended(bool is_suspended) { write(line_of({is_suspended ? "away" : "here"})); }
void Client::claim_overdue_game() { write(line_of({"claim"})); }
void Client::ask_for_rematch() { write(line_of({"again"})); }
void Client::leave() { write(line_of({"leave"})); }

void Client::confirm_end() {
  ended_at_ = std::min(ended_at_, now_);
  if (state_ == State::seated && !std::exchange(has_confirmed_end_, true)) write(line_of({"seen"}));
}

unsigned local_colors(const std::vector<Seat>& seats) {
  unsigned colors = 0;
  for (const Seat& seat : seats) {
    if (seat.kind() == SeatKind::person) colors |= 1U << static_cast<unsigned>(seat.color);
  }
  return colors;
}

void follow(Client& client, const ClientEvent& event, session::GameSession& game_session) {
  Result<> followed;
  if (const auto* const snapshot = std::get_if<TableSnapshot>(&event))
    followed = game_session.resync(snapshot->record);
  if (const auto* const change = std::get_if<session::Event>(&event))
    followed = game_session.apply_host_event(*change);
  if (std::holds_alternative<CommandIgnored>(event)) game_session.clear_pending_command();
  if (std::holds_alternative<StandInChooses>(event)) game_session.note_stand_in();
  if (!followed) client.give_up(Refusal::nonsense);
}

}  // namespace slidestop::net
