#include "base/text.hpp"
#include "board.hpp"
#include "choices.hpp"
#include "parts.hpp"
#include "tutor/turn_text.hpp"

namespace slidestop::cantstop::ui {
namespace {

class CantStopPrompts final : public plain::GamePrompts {
 public:
  bool asks_for_names() const override { return true; }

  std::vector<std::string> picture(const Position& position, const std::vector<Seat>& seats,
                                   const Catalogue& language) const override {
    return ascii_table(state_of(position), seats, language);
  }

  Phrase status_line(const Position& position, const PlayerNames& names) const override {
    return describe_scores(state_of(position), names);
  }

  plain::Lines describe(const Position& position, const PlayerNames& names) const override {
    plain::Lines lines;
    std::vector<int> empty_columns;
    for (const Column& column : state_of(position).board().columns()) {
      if (column == *Column::create(column.number())) {
        empty_columns.push_back(column.number());
      } else {
        lines.push_back(describe_column(column, names));
      }
    }
    if (lines.empty()) return {phrase("The board is empty.")};
    if (empty_columns.empty()) return lines;
    lines.push_back(plural("Column {columns} is empty.", "Columns {columns} are empty.",
                           std::ssize(empty_columns), {{"columns", all_of(empty_columns)}}));
    return lines;
  }

  std::string_view part_word() const override { return "column"; }

  Result<Phrase> describe_part(const Position& position, const PlayerNames& names,
                               std::string_view which) const override {
    const auto column = state_of(position).board().column(parse_number(which).value_or(0));
    if (!column) return failure(ErrorKind::bad_text, phrase("ask for a column from 2 to 12"));
    return describe_column(*column, names);
  }

  Phrase action_details(const Position& before, const slidestop::Action& action,
                        const PlayerNames& names, bool has_picture) const override {
    const State& state = state_of(before);
    if (action_of(action) == Action{Stop{}} && !has_picture)
      return describe_kept_steps(state.board(), names.at(state.turn()));
    if (!is_bust(state, action_of(action))) return {};
    const auto dice = std::get<Roll>(action_of(action)).dice;
    return dice ? explain_bust(state.board(), *dice) : Phrase();
  }

  plain::Lines turn_intro(const plain::TurnContext& turn) const override {
    return state_of(turn.position).dice() ? list_pairings(turn) : before_roll(turn);
  }

  Phrase question(const plain::TurnContext& turn) const override {
    const State& state = state_of(turn.position);
    const Phrase& name = turn.names.at(state.turn());
    if (!state.dice() && !turn.has_picture)
      return phrase("{name}: roll or stop? (Enter roll, S stop, H help):", {{"name", name}});
    if (!state.dice()) {
      return phrase("{name}: roll, stop or resign? (Enter roll, S stop, X resign, H help):",
                    {{"name", name}});
    }
    const std::size_t plays = legal_actions(state).size();
    if (plays == 1)
      return phrase("{name}: choose a pairing, 1 or Enter (H help):", {{"name", name}});
    return phrase("{name}: choose a pairing, 1 to {last} (H help):",
                  {{"name", name}, {"last", plays}});
  }

  Result<slidestop::Action> read(const plain::TurnContext& turn,
                                 const std::string& typed) const override {
    return state_of(turn.position).dice() ? read_pairing(turn, typed)
                                          : read_roll_or_stop(turn, typed);
  }

  plain::Lines help() const override {
    return {phrase("Nothing, or roll: roll the dice."),
            phrase("A number from the list, or two columns as in 6+9: pair the dice."),
            phrase("S or stop: keep what you have climbed, and end your turn.")};
  }

  Phrase part_help() const override { return phrase("column 7: hear one column."); }

  Phrase notation_help() const override {
    return phrase(
        "Write each player's squares in columns 2 to 12, as in 0,0,0,0,4,2,0,0,0,0,0/"
        "1,0,0,0,0,0,3,0,0,0,0 towers=7:3. Or list the actions, as in start then roll:1536 6+9.");
  }
};

}  // namespace

const plain::GamePrompts& prompts() {
  static const CantStopPrompts instance;
  return instance;
}

}  // namespace slidestop::cantstop::ui
