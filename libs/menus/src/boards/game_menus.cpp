// The menu during a game, and the one after it.

#include "boards/game_board.hpp"
#include "ways.hpp"

namespace slidestop::menus {
namespace {

Row review_row(const GameBoard& board) {
  return closing_row(phrase("Review with the coach"),
                     board.session().is_over()
                         ? phrase("See where the game turned, and try again.")
                         : phrase("See how it has gone so far. This counts as help."),
                     [&board](App& app) { open_review(app, board.record()); });
}

Row title_screen_row() {
  return {phrase("Title screen"), phrase("Rivals, lessons, puzzles and past games are there."),
          [](App& app) { app.return_to_title(); }};
}

/// The rung of the rival in a game of one person against one rival.
std::optional<int> lone_rival(const Record& record) {
  if (record.seats.size() != 2 || !record.has_person()) return std::nullopt;
  return rung_of(record.seats[0].computer ? record.seats[0].rival : record.seats[1].rival);
}

/// A sentence for each badge that this game has earned anyone.
Phrase new_badges(const App& app, const Record& record) {
  std::vector<play::Summary> others = app.games();
  std::erase_if(others, [&](const play::Summary& game) { return game.id == record.id; });
  Phrase text;
  for (const Seat& seat : record.seats) {
    if (seat.kind() != SeatKind::person) continue;
    const play::Profile* const known = app.household().find(seat.name);
    const play::Profile profile = known != nullptr ? *known : play::Profile{seat.name};
    const auto before = play::badges_for(doings_of(app, profile, others));
    const auto after = play::badges_for(doings_of(app, profile, app.games()));
    for (std::size_t index = 0; index < after.size(); ++index) {
      if (!after[index].earned || before[index].earned) continue;
      text += phrase("{name} has a new badge: {badge}!",
                     {{"name", shown_name(seat)}, {"badge", after[index].name}});
    }
  }
  return text;
}

}  // namespace

void open_game_menu(App& app, GameBoard& board) {
  open_menu(app, [&board](const App&) {
    const bool is_over = board.session().is_over();
    Menu menu{phrase("Menu")};
    menu.rows = {
        closing_row(phrase("Back to the game"), {}),
        closing_row(
            phrase("New game"),
            is_over ? phrase("Choose the players.") : phrase("This one is kept under Past games."),
            open_setup),
        closing_row(phrase("Replay this game"),
                    phrase("Step through it, and play on from anywhere."),
                    [&board](App& chosen) { open_replay(chosen, board.record()); }),
        review_row(board),
        closing_row(phrase("Save a copy"), phrase("As a text file, wherever you like."),
                    [&board](App& chosen) { ask_where_to_copy(chosen, board.record()); }),
        closing_row(phrase("Past games"), phrase("Go on with a game, replay it or review it."),
                    open_past_games),
        {phrase("Settings"), phrase("Colours, animation, the coach and more."), open_settings},
        title_screen_row()};
    if (board.session().waits_for() == play::Session::Wait::person) {
      menu.rows.push_back(
          closing_row(phrase("Resign"), phrase("Give this game up."),
                      [&board](App&) { board.command({play::Command::Verb::resign}); }));
    }
    menu.rows.push_back(closing_row(phrase("Quit"), phrase("Goodbye!"), ask_to_quit));
    return menu;
  });
}

void open_ending(App& app, GameBoard& board) {
  const Record& record = board.record();
  if (!record.is_finished()) return;
  Menu menu{wording::verdict(record), new_badges(app, record), {}, Menu::Form::ending};
  Row rematch{phrase("Rematch"),
              record.seats.size() > 1 ? phrase("Play again. Someone else goes first.")
                                      : phrase("Play again, with new dice."),
              [&board](App& chosen) { board.start_rematch(chosen); }};
  rematch.key = U'n';

  if (const auto rung = lone_rival(record)) {
    const play::Career career = own_career(app);
    rematch.stars = career.stars.at(*rung).count();
    const auto winner = record.winning_player();
    if (winner && record.seats[*winner].is_person() && *rung + 1 < rival_count) {
      Row next = rival_row(app, *rung + 1, career);
      next.label = phrase("Play {rival} next", {{"rival", rival_name(*rung + 1)}});
      menu.rows.push_back(next);
    }
  }
  menu.rows.push_back(rematch);
  menu.rows.push_back(review_row(board));
  menu.rows.back().key = U'v';
  if (!record.daily.empty()) {
    menu.rows.push_back(closing_row(phrase("Today's scores"),
                                    phrase("See how everyone has done with these dice."),
                                    open_daily_dice));
  }
  menu.rows.push_back(closing_row(phrase("New game"), phrase("Choose the players."), open_setup));
  menu.rows.push_back(title_screen_row());
  open_menu(app, [menu](const App&) { return menu; });
}

}  // namespace slidestop::menus
