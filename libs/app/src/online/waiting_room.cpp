#include "online/waiting_room.hpp"

#include <algorithm>

#include "menus/menus.hpp"
#include "online/table_board.hpp"
#include "online/table_text.hpp"

namespace slidestop::app {
namespace {

using State = net::Client::State;

class WaitingRoom final : public MenuLayer {
 public:
  WaitingRoom(TableRequest request, std::unique_ptr<TableConnection> connection)
      : MenuLayer([this](const App& app) { return build(app); }),
        request_(std::move(request)),
        connection_(std::move(connection)) {}

  void update(App& app) override {
    if (app.has_quit() && connection_) connection_->leave();
    while (connection_ && !has_begun()) {
      std::optional<net::ClientEvent> event = client().take_event();
      if (!event) break;
      if (auto* const snapshot = std::get_if<net::TableSnapshot>(&*event))
        snapshot_ = std::move(*snapshot);
      if (has_begun() && connection_->is_reconnect()) find_saved_game(app);
    }
    if (!connection_) return;
    if (has_begun() && !search_->is_running) {
      return open_table_board(app, request_, std::move(connection_), *snapshot_,
                              search_->found_finished_game);
    }
    const bool has_knock = !client().knocks().empty();
    if (!std::exchange(had_knock_, has_knock) && has_knock) {
      set_cursor(0);
      ring_bell(app);
    }
    MenuLayer::update(app);
  }

  void on_close(App& /*app*/) override {
    if (connection_) connection_->leave();
    connection_.reset();
  }

  WaitReason wait_reason() const override {
    if (client().state() == State::refused) return WaitReason::none;
    if (has_begun() || !snapshot_) return WaitReason::reply;
    return client().join_request().names.empty() ? WaitReason::watching : WaitReason::others;
  }

  Phrase failure() const override {
    return client().state() == State::refused ? explain(client().refusal()) : Phrase();
  }

 private:
  struct FileSearch {
    bool is_running = false;
    bool found_finished_game = false;
  };

  net::Client& client() const { return connection_->client(); }
  bool has_begun() const { return snapshot_ && snapshot_->has_begun(); }

  /// After a reconnect, open the game's existing file so that saves go to it.
  void find_saved_game(App& app) {
    search_->is_running = true;
    const auto found = [search = search_, wanted = snapshot_->record](
                           App& task_app, const std::vector<session::Summary>& games) {
      const auto own = std::ranges::find_if(games, [&](const session::Summary& game) {
        return game.id == wanted.id && local_names(game.seats) == local_names(wanted.seats);
      });
      search->is_running = own != games.end();
      if (!search->is_running) return;
      search->found_finished_game = own->finished;
      task_app.services().open_game(
          own->game, own->path, true,
          task_app.track_disk_task<Result<LoadedGame>>(
              [search](App&, const auto&) { search->is_running = false; }));
    };
    app.services().list_games(app.track_disk_task<std::vector<session::Summary>>(found));
  }

  Menu build(const App& app) const {
    Menu menu{phrase("Calling the table...")};
    if (client().state() == State::refused) {
      menu = failure_menu();
    } else if (client().state() == State::awaiting_approval) {
      menu.text = phrase("Waiting for the host to let you in.");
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
    } else if (refusal != net::Refusal::closed) {
      menu.rows.push_back(
          {phrase("Try again"), {}, [next](App& app) { connect_to_table(app, next); }});
    }
    menu.rows.push_back(closing_row(phrase("Back"), {}));
    return menu;
  }

  Menu table_menu(const App& app) const {
    Menu menu{
        phrase("Waiting for players"),
        phrase("On the other computer, choose Join. Then pick this table, or type its code.")};
    const bool is_member = !client().join_request().token.empty();
    if (is_member && !client().knocks().empty()) add_knock(menu, client().knocks().front());
    for (Row& row : invitation_rows(*connection_)) menu.rows.push_back(std::move(row));
    for (int player = 0; player < std::ssize(snapshot_->record.seats); ++player) {
      const Seat& seat = snapshot_->record.seats[player];
      Row row{phrase("Player {number}", {{"number", player + 1}})};
      row.look.color = seat.color;
      row.value = snapshot_->vacant[player] ? phrase("a free seat") : shown_name(seat);
      if (!snapshot_->vacant[player]) row.look.portrait = portrait_of(app, seat);
      if (snapshot_->vacant[player] && is_member) {
        row.help = phrase("Choose this seat to put a computer in it.");
        row.choose = [this, player](App&) { client().seat_computer(player); };
      }
      menu.rows.push_back(std::move(row));
    }
    menu.rows.push_back(closing_row(phrase("Leave the table"), {}));
    return menu;
  }

  void add_knock(Menu& menu, const net::Knock& knock) const {
    const Phrase names = join_names(knock.names);
    menu.text = plural("{names} would like to play.", "{names} would like to play.",
                       std::ssize(knock.names), {{"names", names}});
    for (const bool lets_in : {true, false}) {
      const AppTask answer = [this, lets_in, who = knock.peer](App&) {
        client().answer_knock(who, lets_in);
      };
      const Phrase label = lets_in ? phrase("Yes, let them in") : phrase("No, not now");
      menu.rows.push_back({label, phrase("Let in only people whom you know."), answer});
      menu.shortcuts.push_back({lets_in ? U'y' : U'n', lets_in ? "yes" : "no", {}, label, answer});
    }
  }

  TableRequest request_;
  std::unique_ptr<TableConnection> connection_;  ///< Null once moved to the board.
  std::optional<net::TableSnapshot> snapshot_;
  /// Shared with disk callbacks, which may outlive this layer.
  std::shared_ptr<FileSearch> search_ = std::make_shared<FileSearch>();
  bool had_knock_ = false;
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

std::vector<Row> invitation_rows(TableConnection& connection) {
  const std::string& code = connection.client().code();
  const std::string invitation = to_string(net::Invitation{connection.address(), code});
  return {{phrase("Code"), phrase("It is enough on the same network."), {}, verbatim(code)},
          {phrase("Invitation"),
           phrase("This works too, in Join or after the game's command."),
           {},
           verbatim("--join " + invitation)}};
}

void open_waiting_room(App& app, const TableRequest& request,
                       std::unique_ptr<TableConnection> connection) {
  app.close_above_title();
  app.layers().open<WaitingRoom>(request, std::move(connection));
}

void connect_to_table(App& app, TableRequest request) {
  // Close any table hosted here first, to free its port.
  app.close_above_title();
  net::JoinRequest& join_request = request.join_request;
  join_request.pace = pace_milliseconds(app);
  if (request.kind == TableRequest::Kind::watch) join_request.names.clear();
  if (request.kind == TableRequest::Kind::join && join_request.names.empty()) {
    join_request.names = {app.preferences().profile().name};
  }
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
  const std::vector<std::string> names = local_names(record.seats);
  const bool has_reserved_seat = app.services().network().has_reserved_seat(record.id, names);
  if (!has_reserved_seat && !has_remote_seat(record)) return false;
  app.close_above_title();
  app.services().release_game(record.id);
  if (has_reserved_seat) {
    connect_to_table(app,
                     {TableRequest::Kind::reconnect, std::nullopt, {.names = names}, record.id});
  } else {
    ask_yes_or_no(
        app, phrase("Play on here?"),
        phrase("That game was played apart, and its table has closed."), phrase("No, leave it"),
        phrase("Yes, as a practice game"),
        [record](App& task_app) { play_on_from(task_app, record, record.history.size()); });
  }
  return true;
}

}  // namespace slidestop::app
