// The shortcuts and menus that a network board adds to those of any game.

#include "menus/menus.hpp"
#include "online/people_rows.hpp"
#include "online/table_board.hpp"
#include "online/table_text.hpp"
#include "online/waiting_room.hpp"

namespace slidestop::app {

void TableBoard::ask_to_claim(App& app) {
  ask_yes_or_no(app, phrase("Close this game?"),
                plural("{name} has not moved for {count} day, and will lose the game.",
                       "{name} has not moved for {count} days, and will lose the game.",
                       net::days_to_move, {{"name", name_of_player(session().mover())}}),
                phrase("No, wait longer"), phrase("Yes, close it"),
                [this](App&) { client().claim_overdue_game(); });
}

void TableBoard::open_phrases(App& app) {
  Menu menu{phrase("Say something")};
  for (int number = 0; number < net::phrase_count; ++number) {
    menu.rows.push_back(closing_row(table_phrase(number), {}, [this, number](App&) {
      if (const auto player = own_player()) client().say(*player, number);
    }));
  }
  open_menu(app, menu);
}

Shortcuts TableBoard::shortcuts(const App& app) {
  Shortcuts all = GameBoard::shortcuts(app);
  std::erase_if(all, [&](const Shortcut& shortcut) {
    const std::string_view word = shortcut.word;
    const bool is_for_players = word == "draw" || word == "resign" || word == "rematch";
    return word == "redo" || (is_for_players && !own_player()) ||
           (word == "undo" && (session().is_over() || !own_player()));
  });
  if (may_claim()) {
    all.insert(all.begin(), {U'g', "close", phrase("close the game"),
                             phrase("end a game that the other player has left"),
                             [this](App& task_app) { ask_to_claim(task_app); }});
  } else if (const auto absent = absent_player(); absent && may_seat_computer()) {
    all.insert(all.begin(),
               {U'g', "computer", phrase("seat a computer"),
                phrase("let a computer play for someone who is away, until they come back"),
                [this, absent](App&) { client().seat_computer(*absent); }});
  }
  if (own_player()) {
    all.push_back({U'm', "say", phrase_in("a fixed phrase to the others", "talk"),
                   phrase("say something friendly"),
                   [this](App& task_app) { open_phrases(task_app); }});
  }
  all.push_back({0, "invite", {}, phrase("see this table's code"), [this](App& task_app) {
                   open_invitation(task_app);
                 }});
  all.push_back({0,
                 "people",
                 {},
                 phrase("see who is here, remove someone or mute phrases"),
                 [this](App& task_app) { open_people(task_app); }});
  if (client().info().is_in_club) {
    all.push_back({0, "club", {}, phrase("go back to your list of games"), [this](App& task_app) {
                     return_to_club(task_app, request_);
                   }});
  }
  return all;
}

void TableBoard::open_invitation(App& app) {
  Menu invitation{phrase("Invite someone to watch"), {}, invitation_rows(app, *connection_)};
  invitation.rows.push_back(closing_row(phrase("Back"), {}));
  open_menu(app, invitation);
}

void TableBoard::open_people(App& app) {
  open_menu(app, [this](const App& menu_app) {
    Menu menu{phrase("Who is here")};
    menu.is_live = true;
    const net::TableSnapshot table{record()};
    for (int player = 0; player < std::ssize(record().seats); ++player)
      menu.rows.push_back(player_row(menu_app, client(), table, player));
    for (Row& row : watcher_rows(client())) menu.rows.push_back(std::move(row));
    if (own_player()) {
      menu.rows.push_back(switch_row(
          phrase("Phrases"), phrase("Whether you see what the others say."),
          !client().info().is_muted, [this](App&, bool is_on) { client().set_muted(!is_on); }));
    }
    menu.rows.push_back(closing_row(phrase("Back"), {}));
    return menu;
  });
}

std::vector<Row> TableBoard::extra_rows() {
  std::vector<Row> rows;
  if (client().info().is_in_club) {
    rows.push_back(
        {phrase("Back to the club"), {}, [this](App& app) { return_to_club(app, request_); }});
  }
  rows.push_back({phrase("Who is here"), phrase("Remove someone, or mute the phrases."),
                  [this](App& app) { open_people(app); }});
  rows.push_back({phrase("Invite someone to watch"), phrase("They need this table's code."),
                  [this](App& app) { open_invitation(app); }});
  const bool waits = session().waits_for() == session::Session::Wait::others;
  if (waits && own_player() && record().seats.size() == 2) {
    rows.push_back(closing_row(phrase("Resign"), phrase("Give this game up."),
                               [this](App&) { command({session::Command::Verb::resign}); }));
  }
  return rows;
}

}  // namespace slidestop::app
