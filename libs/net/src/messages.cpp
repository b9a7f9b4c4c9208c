#include "net/messages.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/overloaded.hpp"
#include "base/text.hpp"
#include "net/invitation.hpp"

namespace slidestop::net {
namespace {

constexpr std::array<std::string_view, 9> refusal_words{"version",    "nonsense",  "busy",
                                                        "wrong-code", "full",      "declined",
                                                        "closed",     "elsewhere", "removed"};

constexpr std::array<std::string_view, 6> status_words{"own-turn",   "ended",     "challenge",
                                                       "their-turn", "not-begun", "invitation"};

constexpr std::array<std::pair<session::Command::Verb, std::string_view>, 7> verb_words{{
    {session::Command::Verb::choose, "choose"},
    {session::Command::Verb::undo, "undo"},
    {session::Command::Verb::draw, "draw"},
    {session::Command::Verb::resign, "resign"},
    {session::Command::Verb::yes, "yes"},
    {session::Command::Verb::no, "no"},
    {session::Command::Verb::why, "helped"},
}};

}  // namespace

std::string line_of(std::initializer_list<std::string_view> words) {
  std::string line;
  for (const std::string_view word : words) {
    if (!word.empty()) line.append(word) += ' ';
  }
  line.back() = '\n';
  return line;
}

template <typename Value>
Value Fields::value_or_invalidate(Result<Value> read) {
  if (read) return *std::move(read);
  invalidate();
  return {};
}

std::string_view Fields::word() {
  const std::string_view first = rest_.substr(0, rest_.find(' '));
  rest_.remove_prefix(std::min(first.size() + 1, rest_.size()));
  return first;
}

std::string_view Fields::rest() { return std::exchange(rest_, {}); }

int Fields::number(int lowest, int highest) {
  const auto read = parse_number(word());
  if (read && *read >= lowest && *read <= highest) return *read;
  invalidate();
  return lowest;
}

std::uint64_t Fields::number64() {
  const auto read = parse_number<std::uint64_t>(word());
  if (!read) invalidate();
  return read.value_or(0);
}

std::int64_t Fields::date() {
  constexpr std::uint64_t latest_date = 253'370'764'800;  // The year 9999 begins.
  return static_cast<std::int64_t>(std::min(number64(), latest_date));
}

std::string Fields::token() {
  const std::string_view read = word();
  if (!is_token(read)) invalidate();
  return std::string(read);
}

Action Fields::action(Game game) { return value_or_invalidate(parse_action(game, word())); }
Game Fields::game() { return value_or_invalidate(parse_game(word())); }

std::vector<std::string> Fields::names() {
  std::vector<std::string> read;
  if (rest_.empty()) return read;
  for (const std::string_view piece : split(rest(), ',')) {
    read.push_back(value_or_invalidate(parse_name(piece)));
  }
  if (read.size() > max_seats) invalidate();
  return read;
}

std::string Fields::name() { return value_or_invalidate(parse_name(rest())); }

std::string names_text(const std::vector<std::string>& names) {
  return fmt::format("{}", fmt::join(names, ","));
}

std::string greeting_line(int first, std::uint64_t second) {
  return fmt::format("{} {} {} {}\n", greeting_word, protocol_version, first, second);
}

std::string refusal_line(Refusal refusal) {
  return line_of({"refused", refusal_words.at(static_cast<std::size_t>(refusal))});
}

Refusal read_refusal(Fields& fields) {
  const auto index = index_among(refusal_words, fields.word());
  return index ? static_cast<Refusal>(*index) : Refusal::nonsense;
}

std::string command_line(const session::Command& command, int sequence) {
  const bool has_action = command.verb == session::Command::Verb::choose;
  const auto* const known = std::ranges::find_if(
      verb_words, [&](const auto& each) { return each.first == command.verb; });
  return line_of({known->second, fmt::to_string(sequence), fmt::to_string(command.seat),
                  has_action ? to_string(command.action) : ""});
}

std::optional<session::Command> read_command(std::string_view verb, Fields& fields, Game game) {
  const auto* const known =
      std::ranges::find_if(verb_words, [&](const auto& each) { return each.second == verb; });
  if (known == verb_words.end()) return std::nullopt;
  session::Command command{known->first, {}, fields.seat(), true};
  if (command.verb == session::Command::Verb::choose) command.action = fields.action(game);
  return command;
}

std::string news_line(const session::Event& event, int sequence) {
  const auto line = [&](std::string_view word, int number = 0, const std::string& action = "") {
    return line_of({"news", fmt::to_string(sequence), word,
                    fmt::to_string(session::game_change_in(event)->player), fmt::to_string(number),
                    action});
  };
  return std::visit(
      Overloaded{
          [&](const session::Acted& acted) {
            return line("acted", acted.index, to_string(acted.action));
          },
          [&](const session::WentBack& undone) { return line("went-back", undone.actions_left); },
          [&](const session::Drawn&) { return line("drawn"); },
          [&](const session::Conceded&) { return line("conceded"); },
          [&](const session::Proposed& asked) {
            return asked.undo_to ? line("asks-undo", *asked.undo_to) : line("asks-draw");
          },
          [&](const session::Declined&) { return line("declined"); },
          [&](const session::Helped&) { return line("helped"); },
          [](const auto&) { return std::string(); }},
      event);
}

session::Event read_news(Fields& fields, Game game, int players) {
  const std::string_view word = fields.word();
  const session::GameChange change{fields.number(0, players - 1)};
  const int number = fields.number(0, max_game_actions);
  if (word == "went-back") return session::WentBack{change, number};
  if (word == "drawn") return session::Drawn{change};
  if (word == "conceded") return session::Conceded{change};
  if (word == "asks-undo") return session::Proposed{change, number};
  if (word == "asks-draw") return session::Proposed{change};
  if (word == "declined") return session::Declined{change};
  if (word == "helped") return session::Helped{change};

  const Action action = fields.action(game);
  // A roll without dice would take them from the seed, which a network game does not have.
  if (word != "acted" || lacks_dice(action)) fields.invalidate();
  return session::Acted{change, number, action};
}

std::string listing_line(const Listing& listing) {
  return line_of({"table", fmt::to_string(listing.number), name_of(listing.game),
                  fmt::to_string(listing.vacant), fmt::to_string(listing.animal)});
}

Listing read_listing(Fields& fields) {
  return {fields.number(), fields.game(), fields.number(0, max_seats), fields.animal()};
}

std::string club_game_line(const ClubGame& game) {
  return line_of({"club-game", fmt::to_string(game.number), name_of(game.game),
                  status_words.at(static_cast<std::size_t>(game.status)), game.token,
                  names_text(game.names)});
}

ClubGame read_club_game(Fields& fields) {
  using Status = ClubGame::Status;
  ClubGame game{fields.number(), fields.game()};
  const auto status = index_among(status_words, fields.word());
  if (!status) fields.invalidate();
  game.status = static_cast<Status>(status.value_or(0));
  if (game.status != Status::challenge && game.status != Status::invitation)
    game.token = fields.token();
  game.names = fields.names();
  return game;
}

std::string standing_line(const Standing& standing) {
  return fmt::format("standing {} {} {} {} {} {}\n", name_of(standing.game), standing.rating,
                     standing.won, standing.drawn, standing.lost, standing.name);
}

Standing read_standing(Fields& fields) {
  Standing standing{fields.game()};
  standing.rating = fields.number(INT32_MIN);
  for (int* const count : {&standing.won, &standing.drawn, &standing.lost})
    *count = fields.number();
  standing.name = fields.name();
  return standing;
}

}  // namespace slidestop::net
