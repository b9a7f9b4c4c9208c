#include "app/text/advice.hpp"

#include <algorithm>
#include <cmath>

namespace slidestop::app {
namespace {

using Outcome = Proof::Outcome;

/// Counts only one side's moves, as puzzles do.
int own_moves(int both_sides) { return (both_sides + 1) / 2; }

}  // namespace

Phrase short_value(const Choice& choice, Scale scale) {
  // Translators: "~" marks a guess, as in ~58%.
  const auto roughly = [](const Phrase& value) { return phrase("~{value}", {{"value", value}}); };
  if (scale == Scale::turns_left) return roughly(decimal(choice.value, 2));
  if (!choice.proof) {
    return choice.value == 1 ? percentage(1)
                             : roughly(percentage(std::clamp(choice.value, 0.01, 0.99)));
  }
  const auto [outcome, moves] = *choice.proof;
  if (outcome == Outcome::draw) return phrase_in("a result", "draw");
  if (!moves) {
    return outcome == Outcome::win ? phrase_in("a result", "win") : phrase_in("a result", "lose");
  }
  // Translators: at most 10 letters. It means in so many moves.
  if (outcome == Outcome::win) return phrase("win in {moves}", {{"moves", own_moves(*moves)}});
  // Translators: at most 10 letters. It means in so many moves.
  return phrase("lose in {moves}", {{"moves", own_moves(*moves)}});
}

Phrase long_value(const Choice& choice, Scale scale) {
  if (scale == Scale::turns_left) {
    return phrase("about {turns} turns to go", {{"turns", decimal(choice.value, 2)}});
  }
  if (!choice.proof && choice.value == 1) return phrase("a sure win");
  if (!choice.proof) {
    // An estimate must not round to a certainty.
    return phrase("about {chances} chances in 100",
                  {{"chances", decimal(std::clamp(100 * choice.value, 0.1, 99.9), 1)}});
  }
  const auto [outcome, moves] = *choice.proof;
  const bool wins = outcome == Outcome::win;
  if (outcome == Outcome::draw) return phrase("a draw with best play");
  if (moves == 1) return wins ? phrase("wins at once") : phrase("loses at once");
  if (!moves) return wins ? phrase("wins with best play") : phrase("loses with best play");
  if (wins) return plural("wins in {count} move", "wins in {count} moves", own_moves(*moves));
  return plural("loses in {count} move", "loses in {count} moves", own_moves(*moves));
}

Phrase amount(double value, Scale scale) {
  // Translators: the number has a decimal mark. A point is one chance in 100 of winning.
  if (scale == Scale::chance)
    return phrase("{amount} points", {{"amount", decimal(100 * value, 1)}});
  // Translators: the number has a decimal mark.
  return phrase("{amount} turns", {{"amount", decimal(value, 2)}});
}

Phrase unit_explanation(Scale scale) {
  return scale == Scale::chance ? phrase("A point is one chance in 100 of winning.") : Phrase();
}

Phrase grade_text(const Judgement& decision, Scale scale) {
  switch (decision.grade) {
    case Grade::best: return phrase("That was the best choice.");
    case Grade::good:
      return session::is_notable_loss(decision, scale) ? phrase("That was not quite the best.")
                                                       : phrase("That was a good choice.");
    case Grade::inaccuracy: return phrase("That was a small mistake.");
    case Grade::mistake: return phrase("That was a mistake.");
    case Grade::blunder: break;
  }
  return phrase("That was a big mistake!");
}

Phrase describe_grade(const Judgement& decision, Scale scale) {
  Phrase grade = grade_text(decision, scale);
  if (decision.loss < 0.0005) return grade;
  return grade + phrase("Its cost: {amount}.", {{"amount", amount(decision.loss, scale)}});
}

Phrase describe_performance(const session::Performance& performance, Scale scale,
                            const Phrase& name) {
  return plural("{name} made {count} mistake.", "{name} made {count} mistakes.", performance.slips,
                {{"name", name}}) +
         phrase("Best choices: {best} of {all}.",
                {{"best", performance.best}, {"all", performance.decisions}}) +
         phrase("Given away in all: {amount}.", {{"amount", amount(performance.lost, scale)}});
}

Phrase describe_luck(double luck, Scale scale, const Phrase& name) {
  const Phrase size = amount(std::abs(luck), scale);
  return luck >= 0
             ? phrase("{name} had good luck, worth {amount}.", {{"name", name}, {"amount", size}})
             : phrase("{name} had bad luck, worth {amount}.", {{"name", name}, {"amount", size}});
}

Phrase winning_line(std::span<const Action> line, const Phrase& winner) {
  std::string actions;
  for (const Action& action : line)
    actions += fmt::format("{}{}", actions.empty() ? "" : " ", to_string(action));
  if (line.size() == 1) {
    return phrase("{name} can win now, with slot {slot}.", {{"name", winner}, {"slot", actions}});
  }
  return plural("{name} can win in {count} move. The line: {line}.",
                "{name} can win in {count} moves. The line: {line}.",
                std::max(1, own_moves(static_cast<int>(line.size()))),
                {{"name", winner}, {"line", actions}});
}

}  // namespace slidestop::app
