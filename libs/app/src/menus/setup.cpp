// New game: who plays, who begins, and by which rules.

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "menus.hpp"
#include "menus/seat_choice.hpp"
#include "session/new_game.hpp"

namespace slidestop::app {
namespace {

/// A lineup's seats are in its `Seating` while it is being changed.
struct Plan : Seating {
  session::Lineup lineup{};

  // These two are for a table with guests.
  net::TableRules rules{};
  std::optional<net::Address> server = std::nullopt;
};
using SharedPlan = std::shared_ptr<Plan>;

SharedPlan first_plan(const App& app) {
  auto plan = std::make_shared<Plan>();
  plan->allows_head_starts = true;
  const auto& lineups = app.preferences().settings().lineups;
  if (const auto last = lineups.find(app.game()); last != lineups.end())
    plan->lineup = last->second;
  std::vector<Seat> seats = plan->lineup.seats;
  if (seats.empty()) {
    seats = session::rival_game(app.game(), own_seat(app), 0, true, 0).seats;
  }
  // A game against computers is for whoever is playing now.
  const bool is_alone = std::ranges::count(seats, SeatKind::person, &Seat::kind) == 1;
  const bool knows_who = app.preferences().profile().name != nameless;
  plan->seats = seats;
  for (int player = 0; player < std::ssize(seats); ++player) {
    const bool is_own = is_alone && knows_who && !seats[player].is_computer();
    plan->seat(app, player, is_own ? own_seat(app) : seats[player]);
    const Seat& seat = plan->seats[player];
    if (seat.is_computer() || app.preferences().household().find(seat.name) == nullptr) {
      plan->head_starts.at(player) = plan->lineup.head_starts.at(player);
    }
  }
  return plan;
}

void set_player_count(const App& app, Plan& plan, int count) {
  const std::vector<Seat> stand_ins = default_seats(app.game(), count);
  for (int player = static_cast<int>(plan.seats.size()); player < count; ++player) {
    plan.seats.push_back(stand_ins.at(player));
    if (plan.allows_guests) plan.seat(app, player, guest_seat());
  }
  plan.seats.resize(count);
  name_computers(plan.seats);
  tell_apart(plan.seats);
}

Row player_count_row(Game game, const SharedPlan& plan) {
  const int fewest = fewest_players(game);
  std::vector<Phrase> counts;
  for (int count = fewest; count <= most_players(game); ++count) {
    counts.push_back(verbatim(fmt::to_string(count)));
  }
  return setting_row(
      phrase("Players"), phrase("People and computers together."), counts,
      static_cast<int>(plan->seats.size()) - fewest,
      [plan, fewest](App& app, int option) { set_player_count(app, *plan, fewest + option); });
}

Row opener_row(const SharedPlan& plan) {
  return setting_row(phrase("Who begins"), phrase("Going first is a small help."),
                     {shown_name(plan->seats.front()), phrase("toss a coin"), phrase("take turns")},
                     static_cast<int>(plan->lineup.opener), [plan](App&, int option) {
                       plan->lineup.opener = static_cast<session::Opener>(option);
                     });
}

/// The usual value stands in for one that so many players cannot have.
int chosen_value(const Plan& plan, const RuleOption& option) {
  const auto chosen = plan.lineup.options.find(std::string(option.key));
  if (chosen == plan.lineup.options.end()) return 0;
  return index_among(option.values, chosen->second).value_or(0);
}

Row rule_row(const App& app, const SharedPlan& plan, const RuleOption& option) {
  const Narrator& narrator = app.game_module().narrator;
  std::vector<Phrase> values;
  values.reserve(option.values.size());
  for (const std::string_view value : option.values) {
    values.push_back(narrator.option(option.key, value).value);
  }
  const int chosen = chosen_value(*plan, option);
  const OptionWords words = narrator.option(option.key, option.values[chosen]);
  return setting_row(words.label, words.help, values, chosen, [plan, option](App&, int value) {
    plan->lineup.options[std::string(option.key)] = option.values[value];
  });
}

Row clock_row(const SharedPlan& plan) {
  static constexpr std::array times{0, 15, 30, 60, 120};
  std::vector<Phrase> options{phrase_in("a clock", "none")};
  for (const int time : std::span(times).subspan(1)) {
    options.push_back(plural("{count} second", "{count} seconds", time));
  }
  return setting_row(phrase("Clock"), phrase("If a choice takes longer, a computer makes it."),
                     options,
                     static_cast<int>(std::ranges::find(times, plan->rules.clock) - times.begin()),
                     [plan](App&, int option) { plan->rules.clock = times.at(option); });
}

Row tips_row(const SharedPlan& plan) {
  return switch_row(phrase("Tips"), phrase("Whether everyone may have tips and the coach."),
                    plan->rules.allows_help,
                    [plan](App&, bool is_on) { plan->rules.allows_help = is_on; });
}

void remember(App& app, const Plan& plan, const session::Lineup& lineup) {
  app.preferences().change_settings(
      [&](session::Settings& settings) { settings.lineups[app.game()] = lineup; });
  app.preferences().change_household([&](session::Household& household) {
    for (std::size_t player = 0; player < plan.seats.size(); ++player) {
      const Seat& seat = plan.seats[player];
      const int head_start = plan.head_starts.at(player);
      const bool has_profile =
          !seat.is_computer() && (seat.name == nameless || !is_stand_in_name(seat.name));
      if (has_profile) household.welcome(seat.name).head_start = head_start;
    }
  });
}

void start_planned_game(App& app, const Plan& plan) {
  const int players = static_cast<int>(plan.seats.size());
  Start start;
  std::copy_n(plan.head_starts.begin(), players, start.head_starts.begin());
  for (const RuleOption& option : rule_options(app.game(), players)) {
    const int chosen = chosen_value(plan, option);
    if (chosen > 0) start.options[std::string(option.key)] = option.values[chosen];
  }
  session::Lineup lineup{plan.seats, start.options, plan.lineup.opener};
  lineup.head_starts = start.head_starts;
  if (lineup.opener == session::Opener::coin_toss) {
    start.first = static_cast<int>(app.services().random_bits() % players);
  } else if (lineup.opener == session::Opener::take_turns) {
    start.first = plan.lineup.next_first % players;
    lineup.next_first = (start.first + 1) % players;
  }
  if (plan.allows_guests) {
    TableRequest request =
        request_to_host(session::new_game(app.game(), plan.seats, start, 0), plan.rules);
    request.address = plan.server;
    return connect_to_table(app, request);
  }
  remember(app, plan, lineup);
  start_game(app, app.library().with_dice(session::new_game(app.game(), plan.seats, start, 0)));
}

Menu setup_menu(const App& app, const SharedPlan& plan) {
  const Game game = app.game();
  const int players = static_cast<int>(plan->seats.size());
  Menu menu{
      plan->allows_guests ? phrase("Host a game") : phrase("New game"), {}, {}, Menu::Form::setup};
  if (fewest_players(game) < most_players(game)) menu.rows.push_back(player_count_row(game, plan));
  for (int player = 0; player < players; ++player) menu.rows.push_back(seat_row(app, plan, player));
  if (players > 1) menu.rows.push_back(opener_row(plan));
  for (const RuleOption& option : rule_options(game, players)) {
    if (option.values.size() > 1) menu.rows.push_back(rule_row(app, plan, option));
  }
  if (plan->allows_guests) menu.rows.insert(menu.rows.end(), {clock_row(plan), tips_row(plan)});
  menu.likeliest = static_cast<int>(menu.rows.size());
  menu.rows.push_back(
      {phrase("Start"),
       phrase("Choose a player's row to change who plays, or to give a head start."),
       [plan](App& chosen) { start_planned_game(chosen, *plan); }});
  return menu;
}

}  // namespace

void open_table_setup(App& app, const net::Address* server) {
  const auto plan = std::make_shared<Plan>();
  plan->allows_head_starts = plan->allows_guests = true;
  if (server != nullptr) plan->server = *server;
  set_player_count(app, *plan, 2);
  plan->seat(app, 0, own_seat(app));
  plan->seat(app, 1, guest_seat());
  open_menu(app, [plan](const App& shown) { return setup_menu(shown, plan); });
}

void open_setup(App& app) {
  open_menu(app, [plan = first_plan(app)](const App& shown) { return setup_menu(shown, plan); });
}

}  // namespace slidestop::app
