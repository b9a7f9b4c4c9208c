// The lessons take their numbers from the card. A test checks that their answers are the card's.

#include <fmt/format.h>

#include "engine/cantstop/card.hpp"
#include "rules/history.hpp"
#include "texts.hpp"

namespace slidestop::cantstop::ui {
namespace {

constexpr int card_course = 3;

CardChoice card_choice_after(std::string_view position, std::string_view actions) {
  const auto history = parse_history(Game::cantstop, fmt::format("{} then {}", position, actions));
  return choose_by_card(built_in_card(), std::get<State>(history->current()));
}

session::Lesson counting_lesson() {
  constexpr std::string_view position = "start towers=3:2,5:3,6:2";
  const auto in_columns = [](const Card::Row& row) {
    return all_of(std::array{number_for(row, 3), number_for(row, 5), number_for(row, 6)});
  };
  const Phrase steps = in_columns(built_in_card().step);
  const Phrase towers = in_columns(built_in_card().tower);
  const CardChoice before = card_choice_after(position, "");
  const CardChoice after = card_choice_after(position, "roll:1223 3+5");
  return {"card-count",
          phrase("Count your steps"),
          position,
          {{"roll:1223",
            phrase("On the card, steps in your three columns count {steps}. So your count is "
                   "{points}. Roll!",
                   {{"steps", steps}, {"points", before.count}})},
           {"3+5", phrase("Your columns' Tower numbers are {towers}. Their sum is your limit. "
                          "Climb 3 and 5.",
                          {{"towers", towers}})},
           {"stop",
            phrase("Add the two new steps to your count of {points}. Your limit is {limit}. Roll "
                   "or stop?",
                   {{"points", before.count}, {"limit", after.compared_with}}),
            phrase("Your count is {points} now, and that reaches your limit.",
                   {{"points", after.count}})}},
          phrase("Stop when your count reaches your limit. The whole card is in the list of "
                 "lessons."),
          card_course,
          true};
}

session::Lesson scoring_lesson() {
  constexpr std::string_view position = "0,0,4,0,0,0,9,0,0,0,0/0,0,0,0,0,0,0,0,0,0,0";
  const Card& card = built_in_card();
  const CardChoice first = card_choice_after(position, "roll:1616");
  const CardChoice second = card_choice_after(position, "roll:1616 7+7 roll:1344");
  return {
      "card-score",
      phrase("Score the pairings"),
      position,
      {{"roll:1616",
        phrase("A pairing scores the limit that it leaves you, plus its steps. Roll!")},
       {"7+7",
        phrase("Each free tower adds {free} to the limit. So 7 twice wins, by {score} to "
               "{next}.",
               {{"free", card.free_tower}, {"score", first.count}, {"next", first.compared_with}})},
       {"roll:1344",
        phrase("A tower above your marker adds {marker}. Towers on both sides of 7 add "
               "{sides}. Roll!",
               {{"marker", card.on_marker}, {"sides", card.both_sides}})},
       {"4+8",
        phrase("High up in column 8, a step scores {high} and not {low}. Which pairing scores "
               "more?",
               {{"high", number_for(card.high_step, 8)}, {"low", number_for(card.step, 8)}}),
        phrase("That scores {next}, and the other pairing {score}.",
               {{"score", second.count}, {"next", second.compared_with}})}},
      phrase("A top comes before any score. In a game, a second tip shows the card's count."),
      card_course,
      true};
}

}  // namespace

std::vector<session::Lesson> card_lessons() { return {counting_lesson(), scoring_lesson()}; }

}  // namespace slidestop::cantstop::ui
