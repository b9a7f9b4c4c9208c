// The part of Client that gets to a table. No name crosses, either way, until the host has welcomed
// us or has shown that it holds our token.

#include <fmt/format.h>

#include "net/client.hpp"

namespace slidestop::net {

void Client::connect() {
  if (state_ != State::reconnecting) state_ = State::connecting;
  step_ = Step::greeting;
  has_confirmed_end_ = false;
  lines_ = greeting_line(join_request_.pace, static_cast<std::uint64_t>(join_request_.animal));
}

bool Client::is_only_returning() const {
  const bool asks_for_table =
      !join_request_.code.empty() || join_request_.table != 0 || join_request_.plan;
  return !join_request_.is_watcher() && (state_ == State::reconnecting || !asks_for_table);
}

void Client::handle_greeting(Fields& fields) {
  if (fields.word() != fmt::to_string(protocol_version)) return give_up(Refusal::version);
  is_at_club_ = fields.flag();
  may_have_seat_ || is_only_returning() ? seek(Step::seat_proof, join_request_.token) : log_in();
}

void Client::seek(Step step, const std::string& token) {
  step_ = step;
  lines_ += line_of({"seek", token_prefix(token)});
}

void Client::log_in() {
  const bool is_member = is_at_club_ && !join_request_.member_token.empty();
  is_member ? seek(Step::member_proof, join_request_.member_token) : send_request();
}

void Client::handle_proof(std::string_view word, Fields& fields) {
  if (word != "found" && word != "missing") return;
  const bool is_for_seat = step_ == Step::seat_proof;
  const std::string& token = is_for_seat ? join_request_.token : join_request_.member_token;
  const bool is_proved =
      fields.word() == token_prefix(token) && fields.word() == token_proof(token);
  if (!is_for_seat) {
    if (is_proved) lines_ += line_of({"member", token});
    send_request();
  } else if (is_proved) {
    step_ = Step::table;
    lines_ += line_of({"back", token});
  } else {
    is_only_returning() ? give_up(Refusal::seat_not_found) : log_in();
  }
}

void Client::send_request() {
  const JoinRequest& request = join_request_;
  const std::string seats = fmt::to_string(request.names.size());
  step_ = Step::welcome;
  if (request.is_watcher()) {
    lines_ += line_of({"watch", request.code});
  } else if (request.plan) {
    step_ = Step::table;
    may_have_seat_ = true;
    lines_ += snapshot_lines(*request.plan);
    lines_ += line_of({"open", request.token, fmt::to_string(request.challenged)});
  } else if (!request.code.empty()) {
    lines_ += line_of({"join", request.token, seats, request.code});
  } else {
    lines_ += line_of({"knock", request.token, seats, fmt::to_string(request.table)});
  }
}

void Client::handle_welcome(std::string_view word, Fields& fields) {
  if (word == "asking" && state_ == State::connecting) {
    knock_number_ = fields.number(10, 99);
    state_ = State::awaiting_approval;
  } else if (word == "welcome") {
    step_ = Step::table;
    may_have_seat_ = !join_request_.is_watcher();
    lines_ += line_of({"names", names_text(join_request_.names)});
  }
}

}  // namespace slidestop::net
