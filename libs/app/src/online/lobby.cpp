// The "Host or join" menu, and the list of tables to join.

#include <algorithm>
#include <iterator>
#include <set>

#include "app/online/network.hpp"
#include "menus/menus.hpp"
#include "online/club_rows.hpp"
#include "online/table_text.hpp"
#include "online/waiting_room.hpp"

namespace slidestop::app {
namespace {

Row table_row(const App& app, TableRequest request, const net::Listing& table) {
  Row row = animal_row(table.animal);
  row.value = app.module_of(table.game).narrator.title();
  if (table.vacant == 0 || request.kind == TableRequest::Kind::watch) {
    request.kind = TableRequest::Kind::watch;
    row.look.dim = table.vacant == 0;
    row.help = phrase("With this table's code, you can watch.");
    row.choose = [request](App& task_app) { ask_for_code(task_app, request, ""); };
    return row;
  }
  request.join_request.table = table.number;
  row.help = plural("There is {count} free seat. Ask to be let in.",
                    "There are {count} free seats. Ask to be let in.", table.vacant);
  row.choose = [request](App& task_app) { connect_to_table(task_app, request); };
  return row;
}

void append_rows(Menu& menu, std::vector<Row> rows) {
  std::ranges::move(rows, std::back_inserter(menu.rows));
}

/// The numbers of the tables that already have a row as a member's games.
std::set<int> club_tables(const net::Lobby& lobby) {
  std::set<int> numbers;
  if (!lobby.club) return numbers;
  for (const net::ClubGame& game : lobby.club->games) numbers.insert(game.number);
  return numbers;
}

void add_own_seat_rows(const App& app, const net::Lobby& lobby, Menu& menu) {
  const std::set<int> listed = club_tables(lobby);
  for (const net::OwnSeat& seat : lobby.own_seats) {
    if (listed.contains(seat.table)) continue;
    const TableRequest request{TableRequest::Kind::reconnect, lobby.address, {.token = seat.token}};
    menu.rows.push_back({phrase("Continue"), phrase("Go back to your seat."),
                         [request](App& task_app) { connect_to_table(task_app, request); },
                         app.module_of(seat.game).narrator.title()});
  }
}

void add_host_rows(const App& app, const net::Lobby& lobby, Menu& menu) {
  const net::Address server = lobby.address;
  const Phrase help = lobby.club ? phrase("Leave an invitation that any member can take up.")
                                 : phrase("Open a table on the server at {address}.",
                                          {{"address", to_string(server)}});
  for (const Game game : all_games) {
    menu.rows.push_back({phrase("Host {game}", {{"game", app.module_of(game).narrator.title()}}),
                         help, [game, server](App& task_app) {
                           task_app.enter(game);
                           open_table_setup(task_app, &server);
                         }});
  }
}

/// A player who lost their connection may look for the game in the lobby, where its table is full.
std::optional<session::Summary> unfinished_network_game(const App& app) {
  if (!app.library().resume_info() || !app.library().resume_info()->unfinished) return std::nullopt;
  const session::Summary& game = *app.library().resume_info()->unfinished;
  if (std::ranges::count(game.seats, SeatKind::remote, &Seat::kind) == 0) return std::nullopt;
  return game;
}

class LobbyWindow final : public MenuLayer {
 public:
  explicit LobbyWindow(TableRequest request)
      : MenuLayer([this](const App& app) { return build(app); }), request_(std::move(request)) {}

  /// Someone else, or the same person with a new name, may be known differently at a club.
  void update(App& app) override {
    const std::vector<std::string>& names = request_.join_request.names;
    const Seat person = names.empty() ? own_seat(app) : seat_named(app, names.front());
    if (!browser_ || (person != person_ && &app.layers().top() == this)) {
      person_ = person;
      browser_ = app.services().network().browse_tables(request_.address, person);
    }
    MenuLayer::update(app);
  }

  void on_close(App& /*app*/) override { browser_.reset(); }
  WaitReason wait_reason() const override {
    return browser_->has_looked() ? WaitReason::none : WaitReason::reply;
  }

 private:
  Menu build(const App& app) const {
    Menu menu{phrase("Join a game")};
    menu.is_live = true;
    const std::vector<net::Lobby> lobbies = browser_->lobbies();
    for (const net::Lobby& lobby : lobbies) {
      if (request_.kind == TableRequest::Kind::watch) break;
      append_rows(menu, club_game_rows(app, lobby, *browser_));
      add_own_seat_rows(app, lobby, menu);
    }
    const bool has_own_rows = !menu.rows.empty();
    for (const net::Lobby& lobby : lobbies) add_table_rows(app, lobby, menu);
    menu.text = describe(lobbies, !menu.rows.empty());
    if (const auto game = unfinished_network_game(app); game && !has_own_rows) {
      menu.rows.insert(menu.rows.begin(), continue_row(*game));
    }
    menu.rows.push_back({phrase("Type a code"),
                         phrase("Or the whole invitation, with its address."),
                         [this](App& task_app) { ask_for_code(task_app, request_, ""); }});
    for (const net::Lobby& lobby : lobbies) {
      if (!lobby.is_server) continue;
      add_host_rows(app, lobby, menu);
      append_rows(menu, club_action_rows(lobby, *browser_));
    }
    if (request_.join_request.names.empty()) {
      menu.rows.push_back({phrase("My name"), phrase("The others see this name."), open_profile,
                           shown_name(own_seat(app))});
    }
    menu.rows.push_back(closing_row(phrase("Back"), {}));
    for (Row& row : menu.rows) {
      row.type = [this](App& task_app, const std::string& initial_text) {
        ask_for_code(task_app, request_, initial_text);
      };
    }
    return menu;
  }

  void add_table_rows(const App& app, const net::Lobby& lobby, Menu& menu) const {
    TableRequest table_request = request_;
    table_request.address = lobby.address;
    for (const net::Listing& table : lobby.tables) {
      const bool is_own =
          std::ranges::count(lobby.own_seats, table.number, &net::OwnSeat::table) > 0;
      if (!is_own || request_.kind == TableRequest::Kind::watch)
        menu.rows.push_back(table_row(app, table_request, table));
    }
  }

  Phrase describe(const std::vector<net::Lobby>& lobbies, bool has_tables) const {
    for (const net::Lobby& lobby : lobbies) {
      if (lobby.club)
        return phrase("In this club you are {name}.",
                      {{"name", shown_name(Seat{lobby.club->name})}});
      if (lobby.refusal) return explain(*lobby.refusal);
    }
    if (has_tables) return phrase("Pick a table, or type its code.");
    if (!browser_->has_looked()) return phrase("Looking for tables...");
    if (lobbies.empty() && request_.address) return explain(net::Refusal::unreachable);
    if (!lobbies.empty() && lobbies.front().is_other_version) return explain(net::Refusal::version);
    return phrase("No table is in sight yet. If one is open, type its invitation.");
  }

  TableRequest request_;
  Seat person_{};
  std::unique_ptr<TableBrowser> browser_;
};

}  // namespace

void open_lobby(App& app, const TableRequest& request) { app.layers().open<LobbyWindow>(request); }

void open_join(App& app) { open_lobby(app, {}); }

void ask_for_code(App& app, const TableRequest& request, const std::string& initial_text) {
  ask_for_text(app, phrase("Type a code"), phrase("The host sees it on their screen."),
               initial_text, [request](App& task_app, const std::string& text) -> Result<> {
                 const auto invitation = net::parse_invitation(text);
                 if (!invitation) return invitation.error();
                 TableRequest next = request;
                 next.join_request.code = invitation->code;
                 if (invitation->address) next.address = invitation->address;
                 task_app.close_above_title();
                 invitation->code.empty() ? open_lobby(task_app, next)
                                          : connect_to_table(task_app, next);
                 return {};
               });
}

std::vector<Row> host_and_join_rows() {
  std::vector<Row> rows{
      closing_row(phrase("Host a game"), phrase("Open a table, and get a code for the others."),
                  [](App& task_app) { open_table_setup(task_app, nullptr); }),
      closing_row(phrase("Join a game"), phrase("Sit down at someone else's table, or watch."),
                  open_join),
      closing_row(phrase("Back"), {})};
  rows[0].key = U'o';
  rows[1].key = U'j';
  return rows;
}

void open_host_or_join(App& app) {
  open_menu(app, Menu{phrase("Host or join"), phrase("Play with someone on another machine."),
                      host_and_join_rows(), Menu::Form::panel});
}

}  // namespace slidestop::app
