// The "Host or join" menu, and the list of tables to join.

#include <algorithm>

#include "app/online/network.hpp"
#include "menus/menus.hpp"
#include "online/table_text.hpp"

namespace slidestop::app {
namespace {

Row table_row(const App& app, TableRequest request, const net::Listing& table) {
  Row row{table.names.empty() ? phrase("An empty table") : join_names(table.names)};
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

void add_host_rows(const App& app, const net::Address& server, Menu& menu) {
  for (const Game game : all_games) {
    menu.rows.push_back(
        {phrase("Host {game}", {{"game", app.module_of(game).narrator.title()}}),
         phrase("Open a table on the server at {address}.", {{"address", to_string(server)}}),
         [game, server](App& task_app) {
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
  LobbyWindow(TableRequest request, std::unique_ptr<TableBrowser> browser)
      : MenuLayer([this](const App& app) { return build(app); }),
        request_(std::move(request)),
        browser_(std::move(browser)) {}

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
      TableRequest table_request = request_;
      table_request.address = lobby.address;
      for (const net::Listing& table : lobby.tables)
        menu.rows.push_back(table_row(app, table_request, table));
    }
    menu.text =
        menu.rows.empty() ? why_no_tables(lobbies) : phrase("Pick a table, or type its code.");
    if (const auto game = unfinished_network_game(app)) {
      menu.rows.insert(menu.rows.begin(), continue_row(*game));
    }
    menu.rows.push_back({phrase("Type a code"),
                         phrase("Or the whole invitation, with its address."),
                         [this](App& task_app) { ask_for_code(task_app, request_, ""); }});
    for (const net::Lobby& lobby : lobbies) {
      if (lobby.is_server) add_host_rows(app, lobby.address, menu);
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

  Phrase why_no_tables(const std::vector<net::Lobby>& lobbies) const {
    if (!browser_->has_looked()) return phrase("Looking for tables...");
    if (lobbies.empty() && request_.address) return explain(net::Refusal::unreachable);
    if (!lobbies.empty() && lobbies.front().is_other_version) return explain(net::Refusal::version);
    return phrase("No table is in sight yet. If one is open, type its invitation.");
  }

  TableRequest request_;
  std::unique_ptr<TableBrowser> browser_;
};

}  // namespace

void open_lobby(App& app, const TableRequest& request) {
  app.layers().open<LobbyWindow>(request, app.services().network().browse_tables(request.address));
}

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
  open_menu(app, Menu{phrase("Host or join"), phrase("Play with someone on another computer."),
                      host_and_join_rows(), Menu::Form::panel});
}

}  // namespace slidestop::app
