#include "net/lobby_client.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace slidestop::net {
namespace {

/// A well-behaved host sends no list that is longer.
constexpr std::size_t max_list_length = 2000;
constexpr std::size_t max_tables = 50;

}  // namespace

LobbyClient::LobbyClient(Address address, Credentials credentials)
    : credentials_(std::move(credentials)), partial_{std::move(address)} {}

void LobbyClient::connect() {
  partial_ = {.address = partial_.address, .refusal = partial_.refusal};
  member_token_.clear();
  is_greeted_ = is_logging_in_ = false;
  lists_awaited_ = 0;
  lines_ = greeting_line(0, 0);
  for (const auto* const tokens : {&credentials_.memberships, &credentials_.seats}) {
    for (const std::string& token : *tokens) lines_ += line_of({"seek", token_prefix(token)});
  }
  refresh();
}

void LobbyClient::disconnect() {
  is_out_of_date_ = false;
  const bool has_reason = partial_.is_other_version || (is_logging_in_ && partial_.refusal);
  if (!has_reason) lobby_.reset();
}

std::string LobbyClient::take_lines() { return std::exchange(lines_, {}); }

void LobbyClient::refresh() {
  if (is_logging_in_) return;
  lines_ += line_of({"tables"});
  ++lists_awaited_;
}

void LobbyClient::enrol(Enrolment enrolment) {
  credentials_.enrolment = std::move(enrolment);
  is_out_of_date_ = true;
  refresh();
}

void LobbyClient::decline_challenge(int table) {
  if (!partial_.club) return;
  lines_ += line_of({"decline", fmt::to_string(table)});
  is_out_of_date_ = true;
  refresh();
}

void LobbyClient::receive_line(std::string_view line) {
  Fields fields(line);
  const std::string_view word = fields.word();
  if (!is_greeted_) {
    if (word == greeting_word) handle_greeting(fields);
  } else if (word == "refused") {
    handle_refusal(read_refusal(fields));
  } else if (word == "found") {
    handle_found(fields);
  } else if (word == "table" && partial_.tables.size() < max_tables) {
    const Listing listing = read_listing(fields);
    if (fields.is_valid()) partial_.tables.push_back(listing);
  } else if (word == "listed") {
    handle_listed();
  } else if (is_logging_in_ || partial_.club) {
    handle_club_line(word, fields);
  }
}

void LobbyClient::handle_greeting(Fields& fields) {
  is_greeted_ = true;
  partial_.is_other_version = fields.word() != fmt::to_string(protocol_version);
  if (partial_.is_other_version) {
    lobby_ = partial_;
    return;
  }
  partial_.is_server = fields.flag();
  partial_.host_id = fields.number64();
}

void LobbyClient::handle_found(Fields& fields) {
  const std::string_view prefix = fields.word();
  const std::string_view proof = fields.word();
  const auto is_proved = [&](const std::string& token) {
    return token_prefix(token) == prefix && token_proof(token) == proof;
  };
  const auto membership = std::ranges::find_if(credentials_.memberships, is_proved);
  if (membership != credentials_.memberships.end() && member_token_.empty())
    member_token_ = *membership;
  const auto seat = std::ranges::find_if(credentials_.seats, is_proved);
  if (seat == credentials_.seats.end() || partial_.own_seats.size() == max_tables) return;
  const OwnSeat own{fields.number(), fields.game(), *seat};
  if (fields.is_valid()) partial_.own_seats.push_back(own);
}

void LobbyClient::handle_listed() {
  lists_awaited_ = std::max(lists_awaited_ - 1, 0);
  const bool is_last = lists_awaited_ == 0 && !is_logging_in_;
  const bool may_log_in = is_last && partial_.is_server && !partial_.club;
  if (may_log_in && !member_token_.empty()) {
    lines_ += line_of({"member", member_token_, credentials_.name});
    is_logging_in_ = true;
  } else if (may_log_in && credentials_.enrolment) {
    member_token_ = credentials_.enrolment->token;
    lines_ += line_of({"enrol", member_token_, credentials_.enrolment->code});
    is_logging_in_ = true;
  } else if (is_last) {
    lobby_ = partial_;
    is_out_of_date_ = false;
  }
  partial_.tables.clear();
  if (partial_.club) partial_.club->games.clear();
}

void LobbyClient::handle_refusal(Refusal refusal) {
  if (!is_logging_in_) return;
  partial_.refusal = refusal;
  credentials_.enrolment.reset();
  if (refusal == Refusal::removed) std::erase(credentials_.memberships, member_token_);
  lobby_ = partial_;
}

void LobbyClient::handle_club_line(std::string_view word, Fields& fields) {
  if (word == "welcome" && is_logging_in_) {
    lines_ += line_of({"names", credentials_.name});
  } else if (word == "club" && is_logging_in_) {
    const std::string name = fields.name();
    partial_.club = ClubView{member_token_, fields.is_valid() ? name : credentials_.name};
    partial_.refusal.reset();
    if (credentials_.enrolment) credentials_.memberships.push_back(member_token_);
    credentials_.enrolment.reset();
    is_logging_in_ = false;
    refresh();
  }
  if (!partial_.club) return;
  ClubView& club = *partial_.club;
  if (word == "members") {
    club.others.clear();
    club.standings.clear();
  } else if (word == "member" && club.others.size() < max_list_length) {
    const MemberId id = fields.number();
    const std::string name = fields.name();
    if (fields.is_valid()) club.others[id] = name;
  } else if (word == "standing" && club.standings.size() < max_list_length) {
    const Standing standing = read_standing(fields);
    if (fields.is_valid()) club.standings.push_back(standing);
  } else if (word == "club-game" && club.games.size() < max_list_length) {
    const ClubGame game = read_club_game(fields);
    if (fields.is_valid()) club.games.push_back(game);
  }
}

}  // namespace slidestop::net
