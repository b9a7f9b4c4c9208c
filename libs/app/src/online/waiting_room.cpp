#include "online/waiting_room.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "menus/menus.hpp"
#include "online/people_rows.hpp"
#include "online/table_board.hpp"
#include "online/table_text.hpp"

namespace slidestop::app {
namespace {

using State = net::Client::State;

class WaitingRoom final : public MenuLayer {
 public:
  WaitingRoom(TableRequest request, std::unique_ptr<TableConnection> connection,
              std::optional<net::TableSnapshot> snapshot)
      : MenuLayer([this](const App& app) { return build(app); }),
        request_(std::move(request)),
        connection_(std::move(connection)),
        snapshot_(std::move(snapshot)) {}

  void update(App& app) override {
    if (app.has_quit()) leave();
    while (connection_ && !has_begun()) {
      std::optional<net::ClientEvent> event = client().take_event();
      if (!event) break;
      if (auto* const snapshot = std::get_if<net::TableSnapshot>(&*event))
        snapshot_ = std::move(*snapshot);
      if (has_begun() && client().join_request().may_have_seat) find_saved_game(app);
    }
    if (!connection_) return;
    if (has_begun() && !search_->is_running) {
      return open_table_board(app, request_, std::move(connection_), *snapshot_, search_->saved);
    }
    update_question(app);
    MenuLayer::update(app);
  }

  void on_close(App& /*app*/) override {
    leave();
    connection_.reset();
  }

  WaitReason wait_reason() const override {
    if (client().state() == State::refused) return WaitReason::none;
    if (has_begun() || !snapshot_) return WaitReason::reply;
    return client().own_seats().none() ? WaitReason::watching : WaitReason::others;
  }

  Phrase failure() const override {
    return client().state() == State::refused ? explain(client().refusal()) : Phrase();
  }

 private:
  struct FileSearch {
    bool is_running = false;
    EarlierGame saved{};
  };

  net::Client& client() const { return connection_->client(); }
  bool has_begun() const { return snapshot_ && snapshot_->has_begun(); }

  /// In a club, a seat is kept until the member gives it up.
  void leave() {
    if (connection_ && !client().info().is_in_club) connection_->leave();
  }

  /// The question stays with one visitor until a key is pressed, even if they go. So a Yes that
  /// was meant for them never lets in the next.
  void update_question(App& app) {
    if (asked_ || client().knocks().empty()) return;
    asked_ = client().knocks().front();
    set_cursor(0);
    ring_bell(app);
  }

  /// After a reconnect, open the game's existing file so that saves go to it.
  void find_saved_game(App& app) {
    search_->is_running = true;
    const auto found = [search = search_, wanted = snapshot_->record](
                           App& task_app, const std::vector<session::Summary>& games) {
      const auto own = std::ranges::find_if(games, [&](const session::Summary& game) {
        return game.id == wanted.id &&
               net::local_colors(game.seats) == net::local_colors(wanted.seats);
      });
      search->is_running = own != games.end();
      if (!search->is_running) return;
      search->saved = {own->seats, own->finished};
      task_app.services().open_game(
          own->game, own->path, true,
          task_app.track_disk_task<Result<LoadedGame>>(
              [search](App&, const auto&) { search->is_running = false; }));
    };
    app.services().list_games(app.track_disk_task<std::vector<session::Summary>>(found));
  }

  Menu build(const App& app) {
    Menu menu{phrase("Calling the table...")};
    if (client().state() == State::refused) {
      menu = failure_menu();
    } else if (client().state() == State::awaiting_approval) {
      const Row animal = animal_row(client().join_request().animal);
      menu.text = phrase("Waiting for the host to let you in.") +
                  phrase("They see you as: {animal} {number}.",
                         {{"animal", animal.label}, {"number", client().knock_number()}});
      menu.picture = {animal.look.portrait, verbatim(fmt::to_string(client().knock_number()))};
    } else if (snapshot_ && !has_begun() && client().state() == State::seated) {
      menu = table_menu(app);
    }
    menu.is_live = true;
    return menu;
  }

  Menu failure_menu() const {
    const net::Refusal refusal = client().refusal();
    Menu menu{phrase("Not at the table"), failure()};
    TableRequest next = request_;
    if (refusal == net::Refusal::full && !next.join_request.code.empty()) {
      next.kind = TableRequest::Kind::watch;
      menu.rows.push_back({phrase("Watch"), {}, [next](App& app) { connect_to_table(app, next); }});
    } else if (refusal == net::Refusal::wrong_code) {
      menu.rows.push_back(
          {phrase("Type a code"), {}, [next](App& app) { ask_for_code(app, next, ""); }});
    } else if (refusal != net::Refusal::closed && refusal != net::Refusal::removed &&
               refusal != net::Refusal::declined) {
      menu.rows.push_back(
          {phrase("Try again"), {}, [next](App& app) { connect_to_table(app, next); }});
    }
    menu.rows.push_back(closing_row(phrase("Back"), {}));
    return menu;
  }

  Menu table_menu(const App& app) {
    Menu menu{phrase("Waiting for players")};
    if (client().info().is_in_club) {
      menu.text = phrase("You need not wait here. The game will be in your list at the club.");
      menu.rows.push_back({phrase("Back to the club"), {}, [request = request_](App& task_app) {
                             return_to_club(task_app, request);
                           }});
    } else {
      const Row animal = animal_row(client().info().animal);
      menu.text = phrase("On the other machine, choose Join. Then pick {animal}, or type the code.",
                         {{"animal", animal.label}});
      menu.picture = {animal.look.portrait, verbatim(client().code())};
    }
    if (asked_)
      std::ranges::count(client().knocks(), *asked_) > 0 ? add_question(menu, *asked_)
                                                         : add_gone_notice(menu);
    for (Row& row : invitation_rows(app, *connection_)) menu.rows.push_back(std::move(row));
    for (int player = 0; player < std::ssize(snapshot_->record.seats); ++player) {
      menu.rows.push_back(player_row(app, client(), *snapshot_, player));
    }
    for (Row& row : watcher_rows(client())) menu.rows.push_back(std::move(row));
    menu.rows.push_back({phrase("Leave the table"), {}, [this](App& task_app) {
                           connection_->leave();
                           task_app.layers().close(*this);
                         }});
    return menu;
  }

  void add_question(Menu& menu, const net::Knock& knock) {
    const Row animal = animal_row(knock.animal);
    menu.text = phrase("{animal} {number} would like to play. Ask who sees that on their screen.",
                       {{"animal", animal.label}, {"number", knock.number}});
    menu.picture = {animal.look.portrait, verbatim(fmt::to_string(knock.number))};
    for (const bool lets_in : {true, false}) {
      const AppTask answer = [this, lets_in, who = knock.peer](App&) {
        client().answer_knock(who, lets_in);
        asked_.reset();
      };
      const Phrase label = lets_in ? phrase("Yes, let them in") : phrase("No, keep them out");
      menu.rows.push_back({label, phrase("Let in only people whom you know."), answer});
      menu.shortcuts.push_back({lets_in ? U'y' : U'n', lets_in ? "yes" : "no", {}, label, answer});
    }
  }

  void add_gone_notice(Menu& menu) {
    const bool has_next = !client().knocks().empty();
    menu.text = phrase("That visitor has gone.");
    if (has_next) menu.text += phrase("Someone else is knocking.");
    const AppTask dismiss = [this](App&) { asked_.reset(); };
    const Phrase label = has_next ? phrase("See who it is") : phrase("Go on waiting");
    menu.rows.push_back({label, {}, dismiss});
    menu.shortcuts.push_back({U'y', "yes", {}, label, dismiss});
    menu.shortcuts.push_back({U'n', "no", {}, label, dismiss});
  }

  TableRequest request_;
  std::unique_ptr<TableConnection> connection_;  ///< Null once moved to the board.
  std::optional<net::TableSnapshot> snapshot_;
  /// Shared with disk callbacks, which may outlive this layer.
  std::shared_ptr<FileSearch> search_ = std::make_shared<FileSearch>();
  std::optional<net::Knock> asked_;
};

/// Shown when a table could not be hosted.
class HostErrorWindow final : public MenuLayer {
 public:
  explicit HostErrorWindow(const Phrase& why)
      : MenuLayer([why](const App&) {
          return Menu{phrase("Not at the table"), why, {closing_row(phrase("Back"), {})}};
        }) {}

  Phrase failure() const override { return menu().text; }
};

/// The plain front end prints actions without animation, so it needs no delay between them.
int pace_milliseconds(const App& app) {
  constexpr std::array by_pace{2200, 1200, 600};
  return app.is_line_by_line()
             ? 0
             : by_pace.at(static_cast<std::size_t>(app.preferences().settings().pace));
}

}  // namespace

std::vector<Row> invitation_rows(const App& app, TableConnection& connection) {
  const std::string& code = connection.client().code();
  const net::Address address = connection.address();
  std::vector<Row> rows{
      {phrase("Code"), phrase("On the same network, the code is enough."), {}, verbatim(code)}};
  // The other ssh guests need only the code, and nobody else can reach that address.
  if (app.is_confined() && (address.host.starts_with("127.") || address.host == "::1")) return rows;
  rows.push_back({phrase("Invitation"),
                  phrase("This works too, in Join or after the game's command."),
                  {},
                  verbatim(fmt::format("--join {}", to_string(net::Invitation{address, code})))});
  return rows;
}

Seat seat_named(const App& app, const std::string& name) {
  const session::Profile* const member = app.preferences().household().find_member(name);
  return member != nullptr ? member->seat() : Seat{name, LocalPerson{ProfileId::nameless}};
}

void open_waiting_room(App& app, const TableRequest& request,
                       std::unique_ptr<TableConnection> connection,
                       std::optional<net::TableSnapshot> snapshot) {
  app.close_above_title();
  app.layers().open<WaitingRoom>(request, std::move(connection), std::move(snapshot));
}

void return_to_club(App& app, const TableRequest& request) {
  const TableRequest to_list{TableRequest::Kind::join, request.address};
  app.close_above_title();
  open_lobby(app, to_list);
}

void connect_to_table(App& app, TableRequest request) {
  // Close any table hosted here first, to free its port.
  app.close_above_title();
  net::JoinRequest& join_request = request.join_request;
  join_request.pace = pace_milliseconds(app);
  if (!join_request.plan && join_request.names.empty())
    join_request.names = {app.preferences().profile().name};
  if (request.kind == TableRequest::Kind::watch) join_request.names.resize(1);
  const bool is_own = join_request.names.empty() ||
                      std::ranges::count(join_request.names, app.preferences().profile().name) > 0;
  request.profile =
      (is_own ? own_seat(app) : seat_named(app, join_request.names.front())).profile();
  // Unlike `seat_named`, a bare name gives someone new the animal that their profile will get.
  join_request.animal = animal_of(app, is_own ? own_seat(app) : Seat{join_request.names.front()});
  auto connection = app.services().network().connect(request);
  if (connection) return open_waiting_room(app, request, *std::move(connection));
  app.layers().open<HostErrorWindow>(as_sentence(connection.error().why()));
}

TableRequest request_to_host(const Record& plan, const net::TableRules& rules) {
  return {
      .kind = TableRequest::Kind::host,
      .join_request = {.names = local_names(plan.seats), .plan = net::TableSnapshot{plan, rules}}};
}

bool has_remote_seat(const Record& record) {
  return std::ranges::count(record.seats, SeatKind::remote, &Seat::kind) > 0;
}

bool reconnect_to_table(App& app, const Record& record) {
  if (record.id == 0 || record.is_finished()) return false;
  const std::string token = app.services().network().token_for(record);
  if (token.empty() && !has_remote_seat(record)) return false;
  app.close_above_title();
  app.services().release_game(record.id);
  if (!token.empty()) {
    connect_to_table(
        app, {TableRequest::Kind::reconnect, std::nullopt, {token, local_names(record.seats)}});
  } else {
    ask_yes_or_no(
        app, phrase("Play on here?"), phrase("That was a network game, and its table has closed."),
        phrase("No, leave it"), phrase("Yes, as a practice game"),
        [record](App& task_app) { play_on_from(task_app, record, record.history.size()); });
  }
  return true;
}

}  // namespace slidestop::app
