#include "tools/entrants.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "cli/bot_command.hpp"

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
    return action;
  }

  std::string last_output() const override { return bot_.last_error_line(); }

 private:
  bool is_given_up() const { return hangs_in_a_row_ == max_hangs_in_a_row; }

  Bot bot_;
  bool hung_this_game_ = false;
  int hangs_in_a_row_ = 0;
};

class ForfeitingContestant final : public Contestant {
 public:
  explicit ForfeitingContestant(std::string cause) : cause_(std::move(cause)) {}

  void start_game() override {}
  Result<Action> choose(const History&, std::uint64_t, const std::stop_token&) override {
    return Error{ErrorKind::illegal_action, cause_};
  }

 private:
  std::string cause_;
};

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

/// A bot that the user did not name is left without a name.
Result<Competitor> parse_competitor(Game game, const std::string& operand) {
  Competitor competitor;
  std::optional<std::string> given_name;
  if (const auto bot = parse_bot(operand); bot && !bot->command.empty()) {
    given_name = bot->name;
    competitor = {.player = operand, .seat = {"", ExternalBot{}}, .command = bot->command};
  } else {
    const std::size_t equals = operand.rfind('=');
    if (equals != std::string::npos) given_name = trim(operand.substr(0, equals));
    competitor.player = given_name ? operand.substr(equals + 1) : operand;
    const auto seat = computer_named(game, competitor.player);
    if (!seat) return Error{seat.error().kind, seat.error().message + ", or exec:COMMAND"};
    competitor.seat = *seat;
    competitor.name = computer_id(*seat);
  }
  if (!given_name) return competitor;
  if (given_name->empty()) {
    return Error{ErrorKind::bad_text, quote(operand) + " needs a name before its ="};
  }
  competitor.was_named = true;
  competitor.name = printable(*given_name);
  competitor.seat.name = seat_name(competitor.name);
  return competitor;
}

void name_unnamed_bots(std::vector<Competitor>& competitors) {
  std::vector<std::string> taken(competitors.size());
  std::ranges::transform(competitors, taken.begin(), &Competitor::name);
  for (Competitor& competitor : competitors) {
    if (!competitor.name.empty()) continue;
    competitor.name = competitor.seat.name = unused_bot_name(taken);
    taken.push_back(competitor.name);
  }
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
  for (const std::string& operand : operands) {
    auto competitor = parse_competitor(game, operand);
    if (!competitor) return competitor.error();
    const std::string name = competitor->name;
    const auto has_name = [&](const Competitor& other) {
      return !name.empty() && is_same_name(other.name, competitor->name);
    };
    for (int number = 2; std::ranges::any_of(competitors, has_name); ++number) {
      competitor->name = fmt::format("{} {}", name, number);
    }
    competitors.push_back(*std::move(competitor));
  }
  name_unnamed_bots(competitors);
  std::vector<Seat> seats(competitors.size());
  std::ranges::transform(competitors, seats.begin(), &Competitor::seat);
  make_names_unique(seats);
  for (std::size_t index = 0; index < seats.size(); ++index) competitors[index].seat = seats[index];
  return competitors;
}

std::string screen_name(const Competitor& competitor) {
  const std::string label = competitor.was_named ? "" : program_label(competitor.command);
  return label.empty() ? competitor.name : fmt::format("{} ({})", competitor.name, label);
}

Entrant forfeiting_entrant(const std::string& cause) {
  return [=] { return std::make_unique<ForfeitingContestant>(cause); };
}

Entrant bot_entrant(const BotOptions& options) {
  return [=] { return std::make_unique<BotContestant>(options); };
}

}  // namespace slidestop::cli
