// What the rivals say. Every line is friendly, and short enough to fit beside a portrait.

#include "app/text/events.hpp"
#include "rules/rivals.hpp"

namespace slidestop::app {
namespace {

struct RivalLines {
  Phrase hello;
  Phrase on_triumph;  ///< After a good moment for the rival.
  Phrase after_winning;
  Phrase after_losing;
};

// Translators: each of the rivals' lines, down to the owl's, has at most 36 letters.
RivalLines lines_of(int rung) {
  switch (rung) {
    case 0:
      return {phrase("Hello! I am new at this."), phrase("Eek! Did I do that?"),
              phrase("I won? Let's go again!"), phrase("You are so clever!")};
    case 1:
      return {phrase("Hop in, let's play!"), phrase("Hop, hop, hooray!"),
              phrase("That was fun! Once more?"), phrase("You hopped right past me!")};
    case 2:
      return {phrase("Ribbit! Ready to jump?"), phrase("What a leap!"),
              phrase("A splash of luck for me!"), phrase("Ribbit! Well played!")};
    case 3:
      return {phrase("Quack! Good luck to you."), phrase("Smooth as a pond."),
              phrase("Good game! Quack, quack!"), phrase("You ruffled my feathers!")};
    case 4:
      return {phrase("I have time for one game."), phrase("Purr. That will do."),
              phrase("Purr. Shall we play again?"), phrase("You have earned a purr.")};
    case 5:
      return {phrase("Catch me if you can!"), phrase("Go on, one more!"),
              phrase("Quick paws! Try me again."), phrase("You outfoxed me!")};
    case 6:
      return {phrase("No hurry. Let's enjoy it."), phrase("Slow and steady."),
              phrase("A lovely game. Thank you."), phrase("Have some of my bamboo!")};
    case 7:
      return {phrase("Come on then, little one."), phrase("Sweet as honey!"),
              phrase("A good game, little one."), phrase("A big bear hug for you!")};
    case 8:
      return {phrase("Show me what you can do."), phrase("Awoo! Just as I planned."),
              phrase("A fine chase. Come back soon."), phrase("You can lead my pack.")};
    default:
      return {phrase("Let us think well."), phrase("Hoo! I saw that coming."),
              phrase("You learn with every game."), phrase("The pupil is now the master.")};
  }
}

std::optional<Speech> speech_about(const Record& record, int index, int speaker,
                                   const Narrator& narrator) {
  const History& history = record.history;
  const int player = player_to_move(history.positions()[index]);
  const Reaction reaction =
      narrator.reaction_to(history.positions()[index], history.actions()[index]);
  const bool is_fresh = index == history.size() - 1;
  const bool is_triumph = reaction.mood == Mood::triumph;
  if (const auto rung = record.seats[player].rung(); rung && reaction.mood != Mood::calm) {
    if (reaction.to_own.empty() && !is_triumph) return std::nullopt;
    return Speech{player, reaction.to_own.empty() ? lines_of(*rung).on_triumph : reaction.to_own,
                  is_fresh, is_triumph ? Face::glad : Face::worried};
  }
  if (!record.seats[player].is_person() || reaction.to_person.empty()) return std::nullopt;
  return Speech{speaker, reaction.to_person, is_fresh,
                reaction.mood == Mood::setback ? Face::calm : Face::worried};
}

/// A line is shown for this many actions.
constexpr int speech_lifetime_actions = 2;

}  // namespace

std::optional<Speech> speech_in(const Record& record, const Narrator& narrator) {
  const auto rung_at = [&](int player) { return record.seats[player].rung(); };
  int speaker = 0;
  while (speaker < std::ssize(record.seats) && !rung_at(speaker)) ++speaker;
  if (speaker == std::ssize(record.seats) || record.drawn) return std::nullopt;
  if (record.is_finished()) {
    const auto winner = record.winning_player();
    if (winner && rung_at(*winner))
      return Speech{*winner, lines_of(*rung_at(*winner)).after_winning, true};
    return Speech{speaker, lines_of(*rung_at(speaker)).after_losing, true};
  }
  const History& history = record.history;
  for (int index = history.size() - 1;
       index >= std::max(0, history.size() - speech_lifetime_actions); --index) {
    if (auto speech = speech_about(record, index, speaker, narrator)) return speech;
  }
  if (history.size() >= speech_lifetime_actions) return std::nullopt;
  return Speech{speaker, lines_of(*rung_at(speaker)).hello, history.size() == 0};
}

}  // namespace slidestop::app
