#include "rules/slide5/notation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "base/text.hpp"

namespace slidestop::slide5 {
namespace {

Result<std::array<Cells, 2>> parse_board(std::string_view text) {
  const auto groups = split(text, '/');
  if (groups.size() != lane_length) {
    return failure(ErrorKind::bad_text,
                   plural("a position is 'start', or five groups joined by '/' and the side to "
                          "move; {text} has {count} group",
                          "a position is 'start', or five groups joined by '/' and the side to "
                          "move; {text} has {count} groups",
                          std::ssize(groups), {{"text", quote(text)}}));
  }
  const auto is_cell = [](char letter) { return letter == 'x' || letter == 'o' || letter == '.'; };
  std::array<Cells, 2> chips{};
  int cell = 0;
  for (const std::string_view spaced_group : groups) {
    const std::string_view group = trim(spaced_group);
    if (group.size() != lane_length || !std::ranges::all_of(group, is_cell)) {
      return failure(ErrorKind::bad_text,
                     phrase("group {number} is {text}, but a group is five cells, each x, o or '.'",
                            {{"number", cell / lane_length + 1}, {"text", quote(group)}}));
    }
    for (const char letter : group) {
      if (letter != '.') chips[letter == 'x' ? 0 : 1] |= cell_bit(cell);
      ++cell;
    }
  }
  return chips;
}

}  // namespace

Result<State> parse_state(std::string_view text) {
  const std::string lowered = lower_case(trim(text));
  const auto parts = words(lowered);
  if (parts.empty())
    return failure(ErrorKind::bad_text, phrase("the position is empty: try 'start'"));
  if (parts.front() == "start") {
    if (parts.size() == 1) return State{};
    return failure(
        ErrorKind::bad_text,
        phrase("{text} follows 'start': put 'then' before the moves", {{"text", quote(parts[1])}}));
  }

  const std::string_view side = parts.back();
  const bool has_side = parts.size() > 1 && side.find('/') == std::string_view::npos;
  const auto chips = parse_board(
      std::string_view(lowered).substr(0, lowered.size() - (has_side ? side.size() : 0)));
  if (!chips) return chips.error();
  if (side != "x" && side != "o") {
    return failure(ErrorKind::bad_text,
                   has_side
                       ? phrase("the side to move is x or o, not {text}", {{"text", quote(side)}})
                       : phrase("the side to move, x or o, is missing after the board"));
  }
  return State::from_chips((*chips)[0], (*chips)[1], side == "x" ? Side::x : Side::o);
}

Result<Move> parse_move(std::string_view text) {
  const auto slot = parse_number(trim(text));
  if (!slot || *slot < 1 || *slot > slot_count) {
    return failure(
        slot ? ErrorKind::out_of_range : ErrorKind::bad_text,
        phrase("{text} is not a slot: slots are 1 to 10", {{"text", quote(trim(text))}}));
  }
  return Move{*slot};
}

std::string to_string(const State& state) {
  std::string text = "...../...../...../...../..... ?";
  for (const Side side : {Side::x, Side::o}) {
    for (Cells chips = state.chips(side); chips != 0; chips &= chips - 1) {
      const int cell = std::countr_zero(chips);
      text[cell + cell / lane_length] = letter_of(side);
    }
  }
  text.back() = letter_of(state.to_move());
  return text;
}

std::string to_string(Move move) { return fmt::to_string(move.slot); }

std::string status(const State& state) {
  const auto winner = state.winner();
  return fmt::format("chips={},{} winner={}", state.in_hand(Side::x), state.in_hand(Side::o),
                     winner ? std::string{letter_of(*winner)} : "none");
}

}  // namespace slidestop::slide5
