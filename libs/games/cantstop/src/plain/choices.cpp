#include "choices.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "board.hpp"
#include "engine/cantstop/claim.hpp"
#include "rules/cantstop/notation.hpp"
#include "tutor/turn_text.hpp"

namespace slidestop::cantstop::ui {
namespace {

Error wrong_entry(const Phrase& cause) { return failure(ErrorKind::bad_text, cause); }

Phrase play_line(const plain::TurnContext& turn, const Pairing& pairing, int number) {
  const State& state = state_of(turn.position);
  const Play play = *pairing.play();
  const Phrase columns = play_label(play);
  const Phrase remark = pairing_remark(state, pairing);
  Phrase line =
      remark.empty()
          ? phrase("{number}: climb {columns}.", {{"number", number}, {"columns", columns}})
          : phrase("{number}: climb {columns} ({remark}).",
                   {{"number", number}, {"columns", columns}, {"remark", remark}});
  // A winning play has no next roll, so its risk is left out.
  if (!turn.shows_odds || result_of(state, play) == PlayResult::game) return line;
  const double risk = bust_chance(cantstop::apply(state, play)->board());
  if (risk == 0) return line + phrase("Then no risk of a bust.");
  return line + phrase("Then the risk of a bust is {risk}.", {{"risk", percentage(risk)}});
}

}  // namespace

plain::Lines before_roll(const plain::TurnContext& turn) {
  const State& state = state_of(turn.position);
  const Board& board = state.board();
  const bool has_rolled = board.free_towers() < tower_count;
  Phrase risk;
  if (const double chance = bust_chance(board); turn.shows_odds && (has_rolled || chance > 0)) {
    risk = turn.has_picture || chance == 0
               ? describe_risk(board)
               : phrase("The risk of a bust is {risk}.", {{"risk", percentage(chance)}});
  }
  if (!has_rolled) return {risk};
  const Phrase stopping = state.forced_column()
                              ? why_not_stop(state)
                              : phrase("S: {stop}", {{"stop", stop_label(state)}});
  return {describe_towers(board), risk, stopping};
}

Result<slidestop::Action> read_roll_or_stop(const plain::TurnContext& turn,
                                            const std::string& typed) {
  if (typed.empty() || typed == "roll") return slidestop::Action{Roll{}};
  if (typed == "s" || typed == "stop") return slidestop::Action{Stop{}};
  if (turn.typed_dice) {
    auto roll = plain::typed_roll(turn.position, typed);
    if (roll || typed == "bust" || parse_number(typed)) return roll;
  }
  return wrong_entry(phrase("{text} is not a choice now: press Enter to roll, or type S to stop",
                            {{"text", quote(typed)}}));
}

plain::Lines list_pairings(const plain::TurnContext& turn) {
  const State& state = state_of(turn.position);
  const auto all = pairings(state.board(), *state.dice());
  plain::Lines lines;
  if (!turn.action_just_printed) {
    std::string dice;
    for (const int die : *state.dice()) dice += fmt::format("{}{}", dice.empty() ? "" : " ", die);
    lines.push_back(phrase("With the dice {dice} you can:", {{"dice", dice}}));
  }
  int number = 0;
  for (const Play play : legal_plays(state.board(), *state.dice())) {
    lines.push_back(play_line(turn, *std::ranges::find(all, play, &Pairing::play), ++number));
  }
  for (const Pairing& pairing : all) {
    if (pairing.play()) continue;
    lines.push_back(phrase("You cannot play {sums}: {cause}.",
                           {{"sums", all_of(pairing.sums)}, {"cause", obstacle_label(pairing)}}));
  }
  return lines;
}

Result<slidestop::Action> read_pairing(const plain::TurnContext& turn, const std::string& typed) {
  const State& state = state_of(turn.position);
  const auto plays = legal_plays(state.board(), *state.dice());
  const int number = typed.empty() && plays.size() == 1 ? 1 : parse_number(typed).value_or(0);
  if (number >= 1 && number <= std::ssize(plays)) return slidestop::Action{plays[number - 1]};

  const auto sums = action_words(typed);
  const auto action =
      parse_action(sums.size() == 2 ? fmt::format("{}+{}", sums[0], sums[1]) : typed);
  const Play* const play = action ? std::get_if<Play>(&*action) : nullptr;
  if (play == nullptr) {
    return wrong_entry(phrase("the dice must be paired first: type a number from the list"));
  }
  const slidestop::Action meant = as_meant(turn.position, *action);
  if (slidestop::apply(turn.position, meant)) return meant;
  for (const Pairing& pairing : pairings(state.board(), *state.dice())) {
    if (pairing.sums != std::array{play->first, play->second}) continue;
    return wrong_entry(
        phrase("you cannot play {sums}: {cause}",
               {{"sums", all_of(pairing.sums)}, {"cause", obstacle_label(pairing)}}));
  }
  return wrong_entry(phrase("{text} is not in the list", {{"text", quote(typed)}}));
}

}  // namespace slidestop::cantstop::ui
