// The solo game of the day: its par, the household's scores, and who gets a go that counts.

#include "play/challenges.hpp"
#include "ways.hpp"

namespace slidestop::menus {
namespace {

/// The turns that master takes with those dice.
std::optional<int> par_of(Record game, Workshop& workshop) {
  game.seats.front().computer = Level::master;
  while (!game.is_finished()) {
    const play::Answer answer = workshop.answer(
        {play::Question::Kind::move, game.history, game.seats.front(), game.computer_seed()}, {});
    if (answer.error || !game.take(answer.action)) return std::nullopt;
  }
  return game.history.turns_ended();
}

void start_daily_dice(App& app, const std::string& date) {
  // The go is claimed on the disk, so two windows cannot both have the first.
  app.achieve(play::daily_dice_id(date), [date](App& claimed, bool is_first_go) {
    Record game = play::daily_game(claimed.game(), date, claimed.profile().name);
    game.practice = !is_first_go;
    start_game(claimed, game);
    // Whoever leaves before the first roll must be able to come back to their one go.
    if (is_first_go) keep_game(claimed);
  });
}

Phrase household_scores(const App& app, const std::string& date) {
  std::multimap<int, Phrase> by_turns;
  for (const play::Career& career : careers_of(app, app.game())) {
    const auto turns = career.daily_turns.find(date);
    if (turns != career.daily_turns.end())
      by_turns.insert({turns->second, shown_name(Seat{career.name})});
  }
  Phrase text;
  for (const auto& [turns, name] : by_turns) {
    text +=
        plural("{name} took {count} turn.", "{name} took {count} turns.", turns, {{"name", name}});
  }
  return by_turns.empty() ? phrase("Nobody here has a score yet.") : text;
}

void open_with_scores(App& app) {
  const std::string date = app.outside().today();
  const auto par = std::make_shared<Phrase>();
  MenuLayer& layer =
      open_menu(app, [date, par, scores = household_scores(app, date)](const App& shown) {
        const bool has_played = shown.done().contains(play::daily_dice_id(date));
        return Menu{phrase("Today's solo game"),
                    *par + scores,
                    {{has_played ? phrase("Play again for practice") : phrase("Play"),
                      phrase("Everyone gets the same dice. Only your first go counts."),
                      [date](App& chosen) { start_daily_dice(chosen, date); }},
                     closing_row(phrase("Back"), {})}};
      });
  layer.work([par, game = play::daily_game(app.game(), date, "")](Workshop& workshop) -> Deed {
    return [par, turns = par_of(game, workshop)](App&) {
      if (!turns) return;
      *par = plural("Par is {count} turn: that is what Master takes.",
                    "Par is {count} turns: that is what Master takes.", *turns);
    };
  });
}

}  // namespace

void open_daily_dice(App& app) { app.with_games(open_with_scores); }

}  // namespace slidestop::menus
