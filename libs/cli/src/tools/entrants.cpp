#include "tools/entrants.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace slidestop::cli {
namespace {

/// Waiting out the timeout in every game of a long match would take hours.
constexpr int max_hangs_in_a_row = 3;

class BotContestant final : public Contestant {
 public:
  explicit BotContestant(const BotOptions& options) : bot_(options) {}

  Result<> acquire_resources() override { return is_given_up() ? Result<>() : bot_.start(); }
  void release_resources() override { bot_.end(); }

  void start_game() override {
    if (!std::exchange(hung_this_game_, false) && !is_given_up()) hangs_in_a_row_ = 0;
  }

  Result<Action> choose(const History& history, std::uint64_t,
                        const std::stop_token& stop) override {
    if (is_given_up()) {
      return Error{
          ErrorKind::illegal_action,
          fmt::format("it hung in {} games in a row, and was not asked again", max_hangs_in_a_row)};
    }
    auto action = bot_.choose(history.current(), stop);
    if (bot_.has_hung()) {
      hung_this_game_ = true;
      ++hangs_in_a_row_;
    }
    if (action || bot_.last_error_line().empty()) return action;
    return Error{action.error().kind, fmt::format("{} (it last wrote: {})", action.error().message,
                                                  bot_.last_error_line())};
  }

 private:
  bool is_given_up() const { return hangs_in_a_row_ == max_hangs_in_a_row; }

  Bot bot_;
  bool hung_this_game_ = false;
  int hangs_in_a_row_ = 0;
};

/// Where `NAME=` ends, if there is one. Both a name and a command may have an `=` of their own.
std::size_t end_of_name(const std::string& operand) {
  if (bot_command(operand)) return std::string::npos;
  const std::size_t before_bot = lower_case(operand).find("=exec:");
  return before_bot != std::string::npos ? before_bot : operand.rfind('=');
}

/// The longest prefix of `name` that is a valid seat name.
std::string seat_name(std::string_view name) {
  std::string kept;
  std::string text;
  while (!name.empty()) {
    const std::string_view letter = take_grapheme(name);
    text += letter.starts_with(',') || letter.starts_with(':') ? " " : letter;
    if (const auto fitting = parse_name(text)) kept = *fitting;
  }
  return kept.empty() ? "Bot" : kept;
}

Result<Competitor> parse_competitor(Game game, const std::string& operand) {
  const std::size_t equals = end_of_name(operand);
  Competitor competitor{.was_named = equals != std::string::npos};
  competitor.player = competitor.was_named ? operand.substr(equals + 1) : operand;
  competitor.command = bot_command(competitor.player).value_or("");
  if (competitor.command.empty()) {
    const auto seat = computer_named(game, competitor.player);
    if (!seat) return Error{seat.error().kind, seat.error().message + ", or exec:COMMAND"};
    competitor.seat = *seat;
    competitor.name = computer_id(*seat);
  } else {
    competitor.seat = {.name = bot_name(competitor.command), .occupant = ExternalBot{}};
    competitor.name = competitor.seat.name;
  }
  if (!competitor.was_named) return competitor;

  competitor.name = printable(trim(std::string_view(operand).substr(0, equals)));
  if (competitor.name.empty()) {
    return Error{ErrorKind::bad_text, quote(operand) + " needs a name before its ="};
  }
  competitor.seat.name = seat_name(competitor.name);
  return competitor;
}

}  // namespace

Result<Seat> computer_named(Game game, std::string_view text) {
  constexpr std::string_view prefix = "cpu:";
  return parse_computer(game,
                        lower_case(text).starts_with(prefix) ? text.substr(prefix.size()) : text);
}

Result<std::vector<Competitor>> parse_competitors(Game game,
                                                  std::span<const std::string> operands) {
  std::vector<Competitor> competitors;
  std::vector<Seat> seats;
  for (const std::string& operand : operands) {
    auto competitor = parse_competitor(game, operand);
    if (!competitor) return competitor.error();
    const std::string name = competitor->name;
    const auto has_name = [&](const Competitor& other) {
      return is_same_name(other.name, competitor->name);
    };
    for (int number = 2; std::ranges::any_of(competitors, has_name); ++number) {
      competitor->name = fmt::format("{} {}", name, number);
    }
    seats.push_back(competitor->seat);
    competitors.push_back(*std::move(competitor));
  }
  make_names_unique(seats);
  for (std::size_t index = 0; index < seats.size(); ++index) competitors[index].seat = seats[index];
  return competitors;
}

Entrant bot_entrant(const BotOptions& options) {
  return [=] { return std::make_unique<BotContestant>(options); };
}

}  // namespace slidestop::cli
