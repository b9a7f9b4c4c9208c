#include "board.hpp"
#include "parts.hpp"
#include "tutor/moves.hpp"

namespace slidestop::slide5::ui {
namespace {

/// The key 0 comes after 9, so it stands for slot 10.
Result<Action> typed_slot(std::string_view typed) {
  if (typed.empty()) {
    return failure(ErrorKind::bad_text, phrase("type a slot from 1 to 10, and then Enter"));
  }
  return parse_action(Game::slide5, typed == "0" ? "10" : typed);
}

class Slide5Prompts final : public plain::GamePrompts {
 public:
  bool asks_for_names() const override { return false; }

  std::vector<std::string> picture(const Position& position, const std::vector<Seat>& /*seats*/,
                                   const Catalogue& /*language*/) const override {
    return ascii_diamond(state_of(position));
  }

  Phrase status_line(const Position& position, const PlayerNames& names) const override {
    return describe_hands(state_of(position), names);
  }

  plain::Lines describe(const Position& position, const PlayerNames& names) const override {
    const State& state = state_of(position);
    if (state.occupied() == 0) return {phrase("The board is empty.")};
    // The other lanes cross these, and would only repeat their chips.
    plain::Lines lines{phrase("Lanes 1 to 5, each from its slot to its far end:")};
    std::vector<int> empty_lanes;
    for (int line = 0; line < lane_length; ++line) {
      if ((state.occupied() & winning_lines.at(line)) != 0) {
        lines.push_back(describe_line(state, line, names));
      } else {
        empty_lanes.push_back(line + 1);
      }
    }
    if (empty_lanes.empty()) return lines;
    lines.push_back(plural("Lane {lanes} is empty.", "Lanes {lanes} are empty.",
                           std::ssize(empty_lanes), {{"lanes", all_of(empty_lanes)}}));
    return lines;
  }

  std::string_view part_word() const override { return "lane"; }

  Result<Phrase> describe_part(const Position& position, const PlayerNames& names,
                               std::string_view which) const override {
    const State& state = state_of(position);
    if (which == "across") return describe_line(state, slot_count, names);
    if (which == "down") return describe_line(state, slot_count + 1, names);
    const auto slot = typed_slot(which);
    if (!slot) {
      return failure(ErrorKind::bad_text,
                     phrase("ask for a lane from 1 to 10, or for lane across or lane down"));
    }
    const Move move = move_of(*slot);
    return describe_line(state, move.slot - 1, names) + describe_push(state, move, names);
  }

  Phrase action_details(const Position& before, const Action& action, const PlayerNames& names,
                        bool has_picture) const override {
    const Move move = move_of(action);
    if (has_picture || state_of(before).push(move)->pushed == 0) return {};
    return describe_line(*slide5::apply(state_of(before), move), move.slot - 1, names);
  }

  plain::Lines turn_intro(const plain::TurnContext& turn) const override {
    return {describe_penalty(state_of(turn.position), turn.names)};
  }

  Phrase question(const plain::TurnContext& /*turn*/) const override {
    return phrase("Choose a slot, 1 to 10 (H help, R rules, Q quit):");
  }

  Result<Action> read(const plain::TurnContext& /*turn*/, const std::string& typed) const override {
    return typed_slot(typed);
  }

  plain::Lines help() const override {
    return {phrase("A number from 1 to 10: put a chip in that slot.")};
  }

  Phrase part_help() const override {
    return phrase("lane 3: hear one lane. The long lines are lane across and lane down.");
  }

  Phrase notation_help() const override {
    return phrase(
        "Write lanes 1 to 5 with x, o and dots, and then who is to move, as in "
        "x..../...../ox.../...../..... o. Or list the moves, as in start then 7 4 1.");
  }
};

}  // namespace

const plain::GamePrompts& prompts() {
  static const Slide5Prompts instance;
  return instance;
}

}  // namespace slidestop::slide5::ui
