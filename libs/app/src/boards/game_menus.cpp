// The in-game menu and the end-of-game menu.

#include "boards/game_board.hpp"
#include "menus/menus.hpp"

namespace slidestop::app {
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

session::Profile profile_in(const App& app, const Seat& seat) {
  const session::Profile* const known = app.preferences().household().find(seat.profile());
  return known != nullptr ? *known : session::Profile{seat.profile(), seat.name};
}

/// Describes the stars and badges that this game has earned each player.
Phrase describe_rewards(const App& app, const Record& record) {
  if (record.has_person() && session::credit_of(record) == session::Credit::practice) {
    return phrase("A practice game earns no stars.");
  }
  std::vector<session::Summary> others = app.library().games();
  std::erase_if(others, [&](const session::Summary& game) { return game.id == record.id; });
  const auto game = static_cast<std::size_t>(app.game());
  Phrase text;
  for (const Seat& seat : record.seats) {
    if (seat.kind() != SeatKind::person) continue;
    const auto before = progress_of(app, profile_in(app, seat), others);
    const auto now = progress_of(app, profile_in(app, seat), app.library().games());
    const int stars = now[game].career.star_count() - before[game].career.star_count();
    if (stars > 0) {
      text += plural("{name} earns {count} star!", "{name} earns {count} stars!", stars,
                     {{"name", shown_name(seat)}});
    }
    text += new_badges(shown_name(seat), before, now);
  }
  return text;
}

/// Offers the next rival after a person has beaten any rival but the last, one against one.
std::optional<Row> next_rival_row(const App& app, const Record& record) {
  const auto winner = record.winning_player();
  if (record.seats.size() != 2 || !winner) return std::nullopt;
  const auto beaten = record.seats[1 - *winner].rung();
  const Seat& seat = record.seats[*winner];
  if (!beaten || *beaten + 1 == rival_count || seat.kind() != SeatKind::person) return std::nullopt;
  const int rung = *beaten + 1;
  Row row{phrase("Play {rival} next", {{"rival", rival_name(rung)}}),
          phrase("Meet {rival}.", {{"rival", rival_name(rung)}}) +
              app.game_module().narrator.rival_style(rung),
          [player = profile_in(app, seat), rung](App& task_app) {
            play_rival_as(task_app, player, rung);
          }};
  row.look.portrait = rival_ids.at(rung);
  return row;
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
                    [&board](App& task_app) { open_replay(task_app, board.record()); }),
        review_row(board),
        closing_row(phrase("Save a copy"), phrase("As a text file, wherever you like."),
                    [&board](App& task_app) { ask_where_to_copy(task_app, board.record()); }),
        closing_row(phrase("Past games"), phrase("Go on with a game, replay it or review it."),
                    open_past_games),
        {phrase("Settings"), phrase("Colours, animation, the coach and more."), open_settings},
        title_screen_row()};
    for (Row& row : board.extra_rows()) menu.rows.push_back(std::move(row));
    if (board.session().waits_for() == session::Session::Wait::person) {
      menu.rows.push_back(
          closing_row(phrase("Resign"), phrase("Give this game up."),
                      [&board](App&) { board.command({session::Command::Verb::resign}); }));
    }
    menu.rows.push_back(closing_row(phrase("Quit"), phrase("Goodbye!"), ask_to_quit));
    return menu;
  });
}

void open_ending(App& app, GameBoard& board) {
  const Record& record = board.record();
  if (!record.is_finished()) return;
  Menu menu{verdict(record), describe_rewards(app, record), {}, Menu::Form::ending};
  Row rematch{phrase("Rematch"),
              record.seats.size() > 1 ? phrase("Play again. Someone else goes first.")
                                      : phrase("Play again, with new dice."),
              [&board](App& task_app) { board.start_rematch(task_app); }};
  rematch.key = U'n';

  if (const auto next = next_rival_row(app, record)) menu.rows.push_back(*next);
  menu.rows.push_back(rematch);
  menu.rows.push_back(review_row(board));
  menu.rows.back().key = U'v';
  menu.rows.push_back(
      closing_row(phrase("Analysis board"), phrase("See how good each move is, and try others."),
                  [&board](App& task_app) { open_analysis(task_app, board.record(), 0); }));
  menu.rows.back().key = U'a';
  if (!record.daily.empty()) {
    menu.rows.push_back(closing_row(phrase("Today's scores"),
                                    phrase("See how everyone has done with these dice."),
                                    open_daily_dice));
  }
  menu.rows.push_back(closing_row(phrase("New game"), phrase("Choose the players."), open_setup));
  menu.rows.push_back(title_screen_row());
  open_menu(app, menu);
}

}  // namespace slidestop::app
