#include "rules/cantstop/notation.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "base/overloaded.hpp"
#include "base/text.hpp"

namespace slidestop::cantstop {
namespace {

Result<Action> parse_play(std::string_view text) {
  const auto pieces = split(text, '+');
  std::vector<int> sums;
  for (const std::string_view piece : pieces) {
    const auto sum = parse_number(trim(piece));
    if (!sum || pieces.size() > 2) {
      return failure(
          ErrorKind::bad_text,
          phrase("{text} is not an action: try roll:1536, a play like 6+9, stop or resign",
                 {{"text", quote(text)}}));
    }
    if (const auto column = Column::create(*sum); !column) return column.error();
    sums.push_back(*sum);
  }
  std::ranges::sort(sums);
  return Action{Play{sums[0], sums.size() == 2 ? sums[1] : 0}};
}

/// For numbers below 100. A position has dozens, and formatting each with fmt is most of the cost
/// of `state`, and of the levels that hash this text.
void append_number(std::string& text, int number) {
  if (number >= 10) text += static_cast<char>('0' + number / 10);
  text += static_cast<char>('0' + number % 10);
}

}  // namespace

Result<Dice> parse_dice(std::string_view text) {
  Dice dice{};
  if (text.size() != dice.size() || text.find_first_not_of("123456") != std::string_view::npos) {
    return failure(ErrorKind::bad_text,
                   phrase("dice are four digits from 1 to 6, not {text}", {{"text", quote(text)}}));
  }
  std::ranges::transform(text, dice.begin(),
                         [](char digit) { return static_cast<std::uint8_t>(digit - '0'); });
  return dice;
}

Result<Variant> parse_variant(std::string_view text) {
  for (const Variant variant : {Variant::standard, Variant::jump, Variant::forced}) {
    if (lower_case(trim(text)) == name_of(variant)) return variant;
  }
  return failure(ErrorKind::bad_text, phrase("the variant is standard, jump or forced, not {text}",
                                             {{"text", quote(text)}}));
}

Result<Action> parse_action(std::string_view text) {
  const std::string word = lower_case(trim(text));
  if (word == "roll") return Action{Roll{}};
  if (word == "stop") return Action{Stop{}};
  if (word == "resign") return Action{Resign{}};
  if (word == "bust") return Action{bust_without_dice};
  constexpr std::string_view roll_prefix = "roll:";
  const bool has_prefix = word.starts_with(roll_prefix);
  if (!has_prefix && (word.size() < 3 || !parse_number(word))) return parse_play(word);
  const auto dice =
      parse_dice(trim(std::string_view(word).substr(has_prefix ? roll_prefix.size() : 0)));
  if (!dice) return dice.error();
  return Action{Roll{*dice}};
}

std::string to_string(const State& state) {
  constexpr std::size_t usual_size = 127;
  std::string text;
  text.reserve(usual_size);
  std::vector<int> resigned;
  for (int player = 0; player < state.players(); ++player) {
    for (const Column& column : state.board().columns()) {
      if (!text.empty()) text += column.number() == first_column ? '/' : ',';
      append_number(text, column.marker(color_of(player)));
    }
    if (state.has_resigned(player)) resigned.push_back(player + 1);
  }
  append_number(text.append(" turn="), state.turn() + 1);
  std::string_view separator = " towers=";
  for (const Column& column : state.board().columns()) {
    if (!column.has_tower()) continue;
    append_number(text.append(std::exchange(separator, ",")), column.number());
    append_number(text += ':', column.tower());
  }
  if (state.dice()) text.append(" dice=").append(to_string(*state.dice()));
  if (state.goal() != standard_goal) text += fmt::format(" goal={}", state.goal());
  if (state.variant() != Variant::standard) {
    text += fmt::format(" variant={}", name_of(state.variant()));
  }
  if (!resigned.empty()) text += fmt::format(" resigned={}", fmt::join(resigned, ","));
  return text;
}

std::string to_string(const Action& action) {
  return std::visit(Overloaded{[](const Roll& roll) -> std::string {
                                 if (roll.dice)
                                   return fmt::format("roll:{}", to_string(*roll.dice));
                                 if (roll == bust_without_dice) return "bust";
                                 return roll.outcome ? to_string(*roll.outcome) : "roll";
                               },
                               [](Play play) {
                                 return play.second == 0
                                            ? fmt::to_string(play.first)
                                            : fmt::format("{}+{}", play.first, play.second);
                               },
                               [](Stop) { return std::string("stop"); },
                               [](Resign) { return std::string("resign"); }},
                    action);
}

std::string to_string(const Dice& dice) {
  std::string text;
  for (const int die : dice) append_number(text, die);
  return text;
}

std::string_view name_of(Variant variant) {
  switch (variant) {
    case Variant::jump: return "jump";
    case Variant::forced: return "forced";
    case Variant::standard: break;
  }
  return "standard";
}

std::string status(const State& state) {
  if (const auto winner = state.winner()) return fmt::format("winner={}", *winner + 1);
  if (state.is_over()) return "winner=nobody";
  std::vector<std::string> legal;
  for (const Action& action : legal_actions(state)) legal.push_back(to_string(action));
  return fmt::format("legal={}", fmt::join(legal, ","));
}

}  // namespace slidestop::cantstop
