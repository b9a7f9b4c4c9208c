#include "commentary.hpp"

#include <utility>

#include "app/text/advice.hpp"

namespace slidestop::plain {
namespace {

Phrase value_text(const Study& study, std::size_t index, Scale scale) {
  Phrase value = app::long_value(study.choices[index], scale);
  constexpr double min_trap_chance = 0.005;
  const auto& proof = study.choices[index].proof;
  const bool is_decided = proof && proof->outcome != Proof::Outcome::draw;
  if (is_decided || index >= study.traps.size() || study.traps[index] < min_trap_chance)
    return value;
  return phrase("{value}, and a trap that works {share} of the time",
                {{"value", value}, {"share", percentage(study.traps[index])}});
}

}  // namespace

void Commentary::handle_message(const app::BoardMessage& message) {
  using namespace session;
  const Phrase& text = message.remark.text;
  if (!message.event) return output_.say(text);
  const Event& event = *message.event;
  if (is_any_of<Acted, WentBack, DrawPossible>(event))
    offers_draw_ = is_any_of<DrawPossible>(event);

  if (const auto* const acted = std::get_if<Acted>(&event)) {
    say_action(*acted, text);
  } else if (is_any_of<Instruction, LessonDone, Solved, FoundBetter, SecondTryBegun>(event)) {
    notes_.push_back(text);
  } else if (is_any_of<ValuesShown>(event)) {
    // The analysis board always shows values, and prints them with the position.
    if (!board_.is_analysis()) say_values();
  } else if (is_any_of<TipGiven, WinningLine>(event)) {
    if (board_.is_analysis()) return notes_.push_back(text);
    output_.say(phrase("Tip: {reasons}", {{"reasons", text}}));
    if (board_.is_game()) output_.say(phrase("Type T again to see how good each choice is."));
  } else if (!is_any_of<DrawPossible>(event)) {
    output_.say(text);
  }
}

void Commentary::say_action(const session::Acted& acted, const Phrase& text) {
  say_notes();
  const int number = acted.index;
  const Position& before = history().positions().at(number);
  const bool ends_turn = is_between_turns(history().positions().at(number + 1));
  const Record& record = board_.record();
  // Without pictures, summarise a computer's turn so that it does not bury the player's own. With
  // real dice, whoever rolls for the computer needs every step.
  const bool is_summed_up = !output_.has_pictures() && !record.seats.at(acted.player).is_person() &&
                            board_.is_game() && !record.typed_dice;
  if (is_summed_up && !ends_turn) return;
  const bool has_steps = is_summed_up && !is_between_turns(before);
  // The dice of a bust belong with the roll, which a summary leaves out.
  if (has_steps && is_roll(acted.action)) return output_.say(turn_before(number + 1));
  const GamePrompts& game = output_.prompts(history().game());
  output_.say((has_steps ? turn_before(number + 1) : text) +
              game.action_details(before, acted.action, names(), output_.has_pictures()));
}

Phrase Commentary::turn_before(int end) const {
  int first = end - 1;
  while (first > 0 && !is_between_turns(history().positions()[first])) --first;
  return narrator().describe_turn(history(), first, end, names());
}

Phrase Commentary::last_turn() const {
  return history().size() == 0 ? Phrase() : turn_before(history().size());
}

void Commentary::say_notes() { output_.say(std::exchange(notes_, {})); }

void Commentary::say_speech() const {
  if (!board_.is_game()) return;
  const auto speech = app::speech_in(board_.record(), narrator());
  if (!speech || !speech->is_fresh) return;
  output_.say(phrase("{name} says: {words}",
                     {{"name", names().at(speech->player)}, {"words", speech->text}}));
}

void Commentary::say_values() const {
  const Study& study = board_.session().advice().study;
  const Scale scale = scale_of(history().current());
  Lines equals;
  for (std::size_t index = 0; index < study.choices.size(); ++index) {
    equals.push_back(narrator().label(study.choices[index].action));
    const Phrase value = value_text(study, index, scale);
    if (index + 1 < study.choices.size() && value_text(study, index + 1, scale) == value) continue;
    output_.say_item(
        phrase("{choices}: {value}.",
               {{"choices", comma_list(std::exchange(equals, {}))}, {"value", value}}));
  }
  if (board_.is_game()) output_.say(narrator().rule_of_thumb(history().current()));
}

void Commentary::say_ending() const {
  const Record& record = board_.record();
  if (is_over(history().current()))
    output_.say(narrator().describe_ending(history().current(), names()));
  output_.say(app::verdict(record));
  say_speech();
  const auto score = board_.score();
  Lines wins;
  for (std::size_t seat = 0; score && seat < record.seats.size(); ++seat) {
    wins.push_back(phrase("{name} {wins}", {{"name", names()[seat]}, {"wins", score->at(seat)}}));
  }
  if (score) output_.say(phrase("The score: {wins}.", {{"wins", comma_list(wins)}}));
}

}  // namespace slidestop::plain
