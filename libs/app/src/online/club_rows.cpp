#include "online/club_rows.hpp"

#include <fmt/format.h>

#include "app/core/page.hpp"
#include "app/menus/navigation.hpp"
#include "online/table_text.hpp"
#include "session/new_game.hpp"

namespace slidestop::app {
namespace {

using Status = net::ClubGame::Status;

Phrase status_text(Status status) {
  switch (status) {
    case Status::own_turn: return phrase_in("a game in a club", "your turn");
    case Status::ended: return phrase_in("a game in a club", "see how it ended");
    case Status::challenge: return phrase_in("a game in a club", "challenges you");
    case Status::their_turn: return phrase_in("a game in a club", "their turn");
    case Status::not_begun: return phrase_in("a game in a club", "no answer yet");
    case Status::invitation: break;
  }
  return phrase_in("a game in a club", "open invitation");
}

Row club_game_row(const App& app, const net::Address& club, const net::ClubGame& game,
                  TableBrowser& browser) {
  const Phrase title = app.module_of(game.game).narrator.title();
  Row row{game.names.empty() ? phrase("Your invitation") : join_names(game.names)};
  row.value = comma_list(std::vector{title, status_text(game.status)});
  TableRequest request{
      game.token.empty() ? TableRequest::Kind::join : TableRequest::Kind::reconnect, club};
  request.join_request = {.token = game.token, .table = game.token.empty() ? game.number : 0};
  row.choose = [request](App& task_app) { connect_to_table(task_app, request); };
  if (game.status != Status::challenge) return row;
  Menu question{phrase("{name} challenges you to {game}.", {{"name", row.label}, {"game", title}})};
  question.rows.push_back({phrase("Accept"), {}, row.choose});
  question.rows.push_back(closing_row(
      phrase("Decline"), {},
      [&browser, club, table = game.number](App&) { browser.decline_challenge(club, table); }));
  question.rows.push_back(closing_row(phrase("Back"), {}));
  row.choose = [question](App& task_app) { open_menu(task_app, question); };
  return row;
}

void challenge(App& app, const net::Address& club, net::MemberId member, Game game) {
  std::vector<Seat> seats{own_seat(app), Seat{"Guest", RemotePerson{}}};
  seats.front().color = default_color(game, 0);
  seats.back().color = default_color(game, 1);
  const auto first = static_cast<int>(app.services().random_bits() % 2);
  TableRequest request = request_to_host(session::new_game(game, seats, {.first = first}, 0), {});
  request.address = club;
  request.join_request.challenged = member;
  connect_to_table(app, request);
}

void choose_game(App& app, const net::Address& club, net::MemberId member) {
  Menu menu{phrase("Which game shall we play?")};
  for (const Game game : all_games) {
    menu.rows.push_back(
        {app.module_of(game).narrator.title(), {}, [club, member, game](App& task_app) {
           challenge(task_app, club, member, game);
         }});
  }
  menu.rows.push_back(closing_row(phrase("Back"), {}));
  open_menu(app, menu);
}

void choose_opponent(App& app, const net::Address& club, const net::ClubView& view) {
  Menu menu{phrase("Challenge someone")};
  if (view.others.empty()) menu.text = phrase("Nobody else has joined the club yet.");
  for (const auto& [id, name] : view.others) {
    menu.rows.push_back({shown_name(Seat{name}), {}, [club, member = id](App& task_app) {
                           choose_game(task_app, club, member);
                         }});
  }
  menu.rows.push_back(closing_row(phrase("Back"), {}));
  open_menu(app, menu);
}

void show_standings(App& app, const std::vector<net::Standing>& standings) {
  const auto number = [](int value) { return verbatim(fmt::to_string(value)); };
  std::vector<Block> blocks;
  for (const Game game : all_games) {
    std::vector<std::vector<Phrase>> rows(1);
    rows.front() = {phrase_in("in the standings", "Member"),
                    phrase_in("in the standings", "Rating"), phrase("Won"), phrase("Drawn"),
                    phrase("Lost")};
    for (const net::Standing& each : standings) {
      if (each.game == game)
        rows.push_back({shown_name(Seat{each.name}), number(each.rating), number(each.won),
                        number(each.drawn), number(each.lost)});
    }
    if (rows.size() == 1) continue;
    blocks.push_back(heading(app.module_of(game).narrator.title()));
    blocks.push_back(table(rows));
  }
  blocks.push_back(
      paragraph(phrase("Games between two members count, if they were played without help.")));
  show_page(app, phrase("Standings"), blocks);
}

void ask_for_club_code(App& app, const net::Address& club, TableBrowser& browser) {
  ask_for_text(app, phrase("Join the club"),
               phrase("Type the club's code. Its members will see your name."), "",
               [club, &browser](App& task_app, const std::string& text) -> Result<> {
                 const auto code = net::parse_code(text);
                 if (!code) return code.error();
                 browser.enrol(club, *code);
                 task_app.layers().close(task_app.layers().top());
                 return {};
               });
}

}  // namespace

std::vector<Row> club_game_rows(const App& app, const net::Lobby& lobby, TableBrowser& browser) {
  std::vector<Row> rows;
  if (!lobby.club) return rows;
  for (const net::ClubGame& game : lobby.club->games)
    rows.push_back(club_game_row(app, lobby.address, game, browser));
  return rows;
}

std::vector<Row> club_action_rows(const net::Lobby& lobby, TableBrowser& browser) {
  const net::Address club = lobby.address;
  if (!lobby.club) {
    return {{phrase("Join the club"), phrase("Members can play a turn a day, and have standings."),
             [club, &browser](App& app) { ask_for_club_code(app, club, browser); }}};
  }
  return {{phrase("Challenge someone"), phrase("They can answer whenever they next come."),
           [club, view = *lobby.club](App& app) { choose_opponent(app, club, view); }},
          {phrase("Standings"), phrase("See how everyone in the club is doing."),
           [standings = lobby.club->standings](App& app) { show_standings(app, standings); }}};
}

}  // namespace slidestop::app
