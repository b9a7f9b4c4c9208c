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
  WaitingRoom(Journey journey, std::unique_ptr<Visit> visit)
      : MenuLayer([this](const App& app) { return build(app); }),
        journey_(std::move(journey)),
        visit_(std::move(visit)) {}

  void settle(App& app) override {
    if (app.has_quit() && visit_) visit_->leave();
    while (visit_ && !has_begun()) {
      std::optional<net::Tiding> tiding = client().take_tiding();
      if (!tiding) break;
      if (auto* const sitting = std::get_if<net::Sitting>(&*tiding)) sitting_ = std::move(*sitting);
      if (has_begun() && visit_->is_return()) look_for_file(app);
    }
    if (!visit_) return;
    if (has_begun() && !search_->is_under_way) {
      return sit_down(app, journey_, std::move(visit_), *sitting_, search_->has_found_end);
    }
    const bool is_knocked_at = !client().knocks().empty();
    if (!std::exchange(was_knocked_at_, is_knocked_at) && is_knocked_at) {
      point_at(0);
      ring_bell(app);
    }
    MenuLayer::settle(app);
  }

  void leave(App& /*app*/) override {
    if (visit_) visit_->leave();
    visit_.reset();
  }

  Holdup holdup() const override {
    if (client().state() == State::refused) return Holdup::none;
    if (has_begun() || !sitting_) return Holdup::moment;
    return client().approach().names.empty() ? Holdup::spectacle : Holdup::others;
  }

  Phrase failure() const override {
    return client().state() == State::refused ? explain(client().refusal()) : Phrase();
  }

 private:
  struct FileSearch {
    bool is_under_way = false;
    bool has_found_end = false;
  };

  net::Client& client() const { return visit_->client(); }
  bool has_begun() const { return sitting_ && sitting_->has_begun(); }

  /// A game that we come back to must go on in the file that it has.
  void look_for_file(App& app) {
    search_->is_under_way = true;
    const auto found = [search = search_, wanted = sitting_->record](
                           App& ready, const std::vector<session::Summary>& games) {
      const auto own = std::ranges::find_if(games, [&](const session::Summary& game) {
        return game.id == wanted.id && names_here(game.seats) == names_here(wanted.seats);
      });
      search->is_under_way = own != games.end();
      if (!search->is_under_way) return;
      search->has_found_end = own->finished;
      ready.outside().open_game(own->game, own->path, true,
                                ready.expecting<Result<Opened>>(
                                    [search](App&, const auto&) { search->is_under_way = false; }));
    };
    app.outside().list_games(app.expecting<std::vector<session::Summary>>(found));
  }

  Menu build(const App& app) const {
    Menu menu{phrase("Calling the table...")};
    if (client().state() == State::refused) {
      menu = failure_menu();
    } else if (client().state() == State::asking) {
      menu.text = phrase("Waiting for the host to let you in.");
    } else if (sitting_ && !has_begun() && client().state() == State::seated) {
      menu = table_menu(app);
    }
    menu.is_live = true;
    return menu;
  }

  Menu failure_menu() const {
    const net::Refusal refusal = client().refusal();
    Menu menu{phrase("Not at the table"), failure()};
    Journey next = journey_;
    if (refusal == net::Refusal::full && !next.approach.code.empty()) {
      next.kind = Journey::Kind::watch;
      menu.rows.push_back({phrase("Watch"), {}, [next](App& app) { set_out(app, next); }});
    } else if (refusal == net::Refusal::wrong_code) {
      menu.rows.push_back(
          {phrase("Type a code"), {}, [next](App& app) { ask_for_code(app, next, ""); }});
    } else if (refusal != net::Refusal::closed) {
      menu.rows.push_back({phrase("Try again"), {}, [next](App& app) { set_out(app, next); }});
    }
    menu.rows.push_back(closing_row(phrase("Back"), {}));
    return menu;
  }

  Menu table_menu(const App& app) const {
    Menu menu{
        phrase("Waiting for players"),
        phrase("On the other computer, choose Join. Then pick this table, or type its code.")};
    const bool is_member = !client().approach().token.empty();
    if (is_member && !client().knocks().empty()) add_knock(menu, client().knocks().front());
    for (Row& row : invitation_rows(*visit_)) menu.rows.push_back(std::move(row));
    for (int player = 0; player < std::ssize(sitting_->record.seats); ++player) {
      const Seat& seat = sitting_->record.seats[player];
      Row row{phrase("Player {number}", {{"number", player + 1}})};
      row.look.color = seat.color;
      row.value = sitting_->vacant[player] ? phrase("a free seat") : shown_name(seat);
      if (!sitting_->vacant[player]) row.look.portrait = portrait_of(app, seat);
      if (sitting_->vacant[player] && is_member) {
        row.help = phrase("Choose this seat to put a computer in it.");
        row.choose = [this, player](App&) { client().seat_computer(player); };
      }
      menu.rows.push_back(std::move(row));
    }
    menu.rows.push_back(closing_row(phrase("Leave the table"), {}));
    return menu;
  }

  void add_knock(Menu& menu, const net::Knock& knock) const {
    const Phrase names = all_named(knock.names);
    menu.text = plural("{names} would like to play.", "{names} would like to play.",
                       std::ssize(knock.names), {{"names", names}});
    for (const bool lets_in : {true, false}) {
      const Deed answer = [this, lets_in, who = knock.visitor](App&) {
        client().answer_knock(who, lets_in);
      };
      const Phrase label = lets_in ? phrase("Yes, let them in") : phrase("No, not now");
      menu.rows.push_back({label, phrase("Let in only people whom you know."), answer});
      menu.shortcuts.push_back({lets_in ? U'y' : U'n', lets_in ? "yes" : "no", {}, label, answer});
    }
  }

  Journey journey_;
  std::unique_ptr<Visit> visit_;  ///< Null once the board has it.
  std::optional<net::Sitting> sitting_;
  std::shared_ptr<FileSearch> search_ = std::make_shared<FileSearch>();  ///< It may outlast us.
  bool was_knocked_at_ = false;
};

/// A table could not even be opened.
class Setback final : public MenuLayer {
 public:
  explicit Setback(const Phrase& why)
      : MenuLayer([why](const App&) {
          return Menu{phrase("Not at the table"), why, {closing_row(phrase("Back"), {})}};
        }) {}

  Phrase failure() const override { return menu().text; }
};

/// A conversation says each action once and for all, so it needs no time to show one.
int pace_of(const App& app) {
  constexpr std::array by_pace{2200, 1200, 600};
  return app.is_line_by_line()
             ? 0
             : by_pace.at(static_cast<std::size_t>(app.preferences().settings().pace));
}

}  // namespace

std::vector<Row> invitation_rows(Visit& visit) {
  const std::string& code = visit.client().code();
  const std::string invitation = to_string(net::Invitation{visit.address(), code});
  return {{phrase("Code"), phrase("It is enough on the same network."), {}, verbatim(code)},
          {phrase("Invitation"),
           phrase("This works too, in Join or after the game's command."),
           {},
           verbatim("--join " + invitation)}};
}

void open_waiting_room(App& app, const Journey& journey, std::unique_ptr<Visit> visit) {
  app.clear_the_way();
  app.layers().open<WaitingRoom>(journey, std::move(visit));
}

void set_out(App& app, Journey journey) {
  // A table that is open here must let go of its port first.
  app.clear_the_way();
  net::Approach& approach = journey.approach;
  approach.pace = pace_of(app);
  if (journey.kind == Journey::Kind::watch) approach.names.clear();
  if (journey.kind == Journey::Kind::join && approach.names.empty()) {
    approach.names = {app.preferences().profile().name};
  }
  auto visit = app.outside().network().set_out(journey);
  if (visit) return open_waiting_room(app, journey, *std::move(visit));
  app.layers().open<Setback>(as_sentence(visit.error().why()));
}

Journey journey_to_host(const Record& plan, const net::Terms& terms) {
  return {.kind = Journey::Kind::host,
          .approach = {.names = names_here(plan.seats), .plan = net::Sitting{plan, terms}}};
}

bool has_remote_seat(const Record& record) {
  return std::ranges::count(record.seats, SeatKind::remote, &Seat::kind) > 0;
}

bool go_back_to_table(App& app, const Record& record) {
  if (record.id == 0 || record.is_finished()) return false;
  const std::vector<std::string> names = names_here(record.seats);
  const bool keeps_seat = app.outside().network().keeps_seat(record.id, names);
  if (!keeps_seat && !has_remote_seat(record)) return false;
  app.clear_the_way();
  app.outside().let_go(record.id);
  if (keeps_seat) {
    set_out(app, {Journey::Kind::go_back, std::nullopt, {.names = names}, record.id});
  } else {
    ask_yes_or_no(app, phrase("Play on here?"),
                  phrase("That game was played apart, and its table has closed."),
                  phrase("No, leave it"), phrase("Yes, as a practice game"),
                  [record](App& chosen) { play_on_from(chosen, record, record.history.size()); });
  }
  return true;
}

}  // namespace slidestop::app
