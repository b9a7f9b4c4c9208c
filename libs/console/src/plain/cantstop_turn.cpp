#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "plain/boards.hpp"
#include "plain/coach.hpp"
#include "plain/prompt.hpp"
#include "plain/turns.hpp"
#include "rules/cantstop/notation.hpp"
#include "rules/cantstop/pairing.hpp"
#include "rules/narration.hpp"
#include "rules/text.hpp"

namespace slidestop::console {
namespace {

using cantstop::Pairing;
using cantstop::Play;

Error wrong_entry(std::string why) { return {ErrorKind::bad_text, std::move(why)}; }

const cantstop::State& state_of(const Session& session) {
  return std::get<cantstop::State>(session.position());
}

Result<cantstop::Dice> typed_dice(std::string typed) {
  if (typed.starts_with("roll:")) typed.erase(0, typed.find(':') + 1);
  std::erase_if(typed, [](char letter) { return letter == ' ' || letter == ','; });
  return cantstop::parse_dice(typed);
}

std::string odds_words(const cantstop::Board& board) {
  const int busts = busting_rolls(board);
  if (busts == 0) return "This roll cannot bust.";
  return fmt::format("The chance of a bust is {:.1f}% ({} rolls in {}).",
                     100.0 * busts / cantstop::possible_rolls, busts, cantstop::possible_rolls);
}

Result<> roll_dice(Session& session) {
  if (!session.record().typed_dice) return take_with_coach(session, cantstop::Roll{});
  if (coach_allows(session, cantstop::Roll{})) ask_for_dice(session);
  return {};
}

Result<> stop_turn(Session& session) {
  const cantstop::State& state = state_of(session);
  if (state.forced_column()) return wrong_entry("you cannot stop now");
  if (is_start_of_turn(state) &&
      !session.dialogue().confirm("You have not rolled yet. Do you want to skip your turn?")) {
    return {};
  }
  return take_with_coach(session, cantstop::Stop{});
}

Result<> ask_roll_or_stop(Session& session) {
  Dialogue& dialogue = session.dialogue();
  const cantstop::State& state = state_of(session);
  dialogue.say(towers_words(state.board()));
  if (const auto column = state.forced_column()) {
    dialogue.say(fmt::format("You must roll: the tower in column {} is on another player's marker.",
                             *column));
  }
  if (session.settings().odds) dialogue.say(odds_words(state.board()));

  const auto typed = prompt(
      session, session.mover() + ": roll, stop or resign? (Enter roll, S stop, X resign, H help):");
  if (!typed) return {};
  if (typed->empty() || typed == "roll") return roll_dice(session);
  if (typed == "s" || typed == "stop") return stop_turn(session);
  if (typed == "x" || typed == "resign") {
    const bool sure = dialogue.confirm("Do you really want to resign, and give up this game?");
    return sure ? session.take(cantstop::Resign{}) : Result<>{};
  }
  if (const auto dice = typed_dice(*typed); dice && session.record().typed_dice) {
    return session.take(cantstop::Roll{*dice});
  }
  return wrong_entry(quote(*typed) + " is not a choice now: choose roll, stop or resign");
}

/// The plays are numbered in the order of `legal=`.
std::string pairings_list(const std::vector<Pairing>& all, const std::vector<Play>& plays) {
  std::vector<std::string> lines;
  for (const Play play : plays) {
    const std::string left_out = why_not(*std::ranges::find(all, play, &Pairing::play));
    lines.push_back(fmt::format("  {}: climb {}{}", lines.size() + 1, choice_words(play),
                                left_out.empty() ? "" : " (" + left_out + ")"));
  }
  for (const Pairing& pairing : all) {
    if (pairing.play()) continue;
    lines.push_back(fmt::format("  You cannot play {} and {}: {}.", pairing.sums[0],
                                pairing.sums[1], why_not(pairing)));
  }
  return fmt::format("{}", fmt::join(lines, "\n"));
}

/// A number from the list, or the columns themselves: `6+9`, `6 9`.
Result<Play> chosen_play(std::string typed, const std::vector<Pairing>& all,
                         const std::vector<Play>& plays) {
  const int number = typed.empty() && plays.size() == 1 ? 1 : parse_number(typed).value_or(0);
  if (number >= 1 && number <= std::ssize(plays)) return plays[number - 1];
  if (const auto parts = words(typed); parts.size() == 2) {
    typed = fmt::format("{}+{}", parts[0], parts[1]);
  }
  const auto action = cantstop::parse_action(typed);
  const Play* const play = action ? std::get_if<Play>(&*action) : nullptr;
  if (play == nullptr) {
    return wrong_entry("the dice must be paired first: type a number from the list");
  }
  if (std::ranges::count(plays, *play) > 0) return *play;
  const auto pairing =
      std::ranges::find(all, std::array{play->first, play->second}, &Pairing::sums);
  if (pairing == all.end()) return wrong_entry(quote(typed) + " is not in the list");
  return wrong_entry(fmt::format("you cannot play {}: {}", choice_words(*play), why_not(*pairing)));
}

Result<> ask_pairing(Session& session) {
  const cantstop::State& state = state_of(session);
  const auto all = pairings(state.board(), *state.dice());
  const auto plays = legal_plays(state.board(), *state.dice());
  session.dialogue().say(fmt::format("With the dice {} you can:\n{}", fmt::join(*state.dice(), " "),
                                     pairings_list(all, plays)));
  const auto typed =
      prompt(session,
             fmt::format("{}: choose a pairing, {} (H help):", session.mover(),
                         plays.size() == 1 ? "1 or Enter" : fmt::format("1 to {}", plays.size())));
  if (!typed) return {};
  const auto play = chosen_play(*typed, all, plays);
  if (!play) return play.error();
  return take_with_coach(session, *play);
}

}  // namespace

void ask_cantstop_person(Session& session) {
  if (is_start_of_turn(state_of(session))) {
    const Record& record = session.record();
    session.show_board();
    session.dialogue().say(
        record.seats.size() == 1
            ? fmt::format("It is {}'s turn {}.", session.mover(), record.history.turns_ended() + 1)
            : fmt::format("It is {}'s turn.", session.mover()));
  }
  const auto outcome = state_of(session).dice() ? ask_pairing(session) : ask_roll_or_stop(session);
  explain(session, outcome);
  if (!outcome && !is_start_of_turn(state_of(session))) session.show_board();
}

void ask_for_dice(Session& session) {
  const std::string question =
      fmt::format("Roll four dice for {}, and type them, as in 1536:", session.mover());
  while (const auto typed = prompt(session, question)) {
    const auto dice = typed_dice(*typed);
    explain(session, dice ? session.take(cantstop::Roll{*dice}) : dice.error());
    if (dice) return;
  }
}

}  // namespace slidestop::console
