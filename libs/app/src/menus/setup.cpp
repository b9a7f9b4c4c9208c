// The New game menu: who plays, who moves first, and the rule options.

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "menus.hpp"
#include "menus/seat_choice.hpp"
#include "session/new_game.hpp"
#include "session/owners.hpp"

namespace slidestop::app {
namespace {

/// The choices in the menu. The seats are edited in the `Seating` base, not in `lineup`.
struct GameSetup : Seating {
  session::Lineup lineup{};
  bool typed_dice = false;

  // These two apply only to network play.
  net::TableRules rules{};
  std::optional<net::Address> server = std::nullopt;
};
using SharedSetup = std::shared_ptr<GameSetup>;

/// The settings have only a name, whose owner may have been renamed or removed since.
Seat remembered_person(const App& app, const std::vector<Seat>& seats, int player) {
  const session::Household& household = app.preferences().household();
  const Seat& seat = seats[player];
  if (seat.kind() != SeatKind::person || household.find_member(seat.name) != nullptr) return seat;
  const session::Profile* const owner = household.find(session::Owners(household).of({seat.name}));
  if (owner == nullptr) return seat;
  const bool is_free =
      owner->is_member() && std::ranges::count(seats, owner->name, &Seat::name) == 0;
  return is_free ? owner->seat()
                 : Seat{capitalised(name_of(seat.color)), LocalPerson{ProfileId::nobody}};
}

SharedSetup initial_setup(const App& app) {
  auto setup = std::make_shared<GameSetup>();
  setup->allows_head_starts = true;
  setup->typed_dice = app.library().types_dice();
  const auto& lineups = app.preferences().settings().lineups;
  if (const auto last = lineups.find(app.game()); last != lineups.end())
    setup->lineup = last->second;
  std::vector<Seat> seats = setup->lineup.seats;
  if (seats.empty()) {
    seats = session::rival_game(app.game(), own_seat(app), 0, true, 0).seats;
  }
  // If the last line-up had only one person, the current profile takes that seat.
  const bool is_alone = std::ranges::count(seats, SeatKind::person, &Seat::kind) == 1;
  const bool knows_profile = app.preferences().profile().is_member();
  setup->seats = seats;
  for (int player = 0; player < std::ssize(seats); ++player) {
    const bool is_own = is_alone && knows_profile && !seats[player].is_computer();
    setup->seat(app, player, is_own ? own_seat(app) : remembered_person(app, setup->seats, player));
    const Seat& seat = setup->seats[player];
    if (app.preferences().household().find(seat.profile()) == nullptr) {
      setup->head_starts.at(player) = setup->lineup.head_starts.at(player);
    }
  }
  return setup;
}

void set_player_count(const App& app, GameSetup& setup, int count) {
  const std::vector<Seat> defaults = default_seats(app.game(), count);
  for (int player = static_cast<int>(setup.seats.size()); player < count; ++player) {
    const Seat newcomer = setup.allows_guests ? guest_seat() : newcomer_for(app, setup);
    setup.seats.push_back(defaults.at(player));
    setup.seat(app, player, newcomer);
  }
  setup.seats.resize(count);
  name_computers(setup.seats);
  make_names_unique(setup.seats);
}

Row player_count_row(Game game, const SharedSetup& setup) {
  const int fewest = fewest_players(game);
  std::vector<Phrase> counts;
  for (int count = fewest; count <= most_players(game); ++count) {
    counts.push_back(verbatim(fmt::to_string(count)));
  }
  return setting_row(
      phrase("Players"), phrase("People and computers together."), counts,
      static_cast<int>(setup->seats.size()) - fewest,
      [setup, fewest](App& app, int option) { set_player_count(app, *setup, fewest + option); });
}

Row opener_row(const SharedSetup& setup) {
  return setting_row(
      phrase("Who begins"), phrase("Going first is a small help."),
      {shown_name(setup->seats.front()), phrase("toss a coin"), phrase("take turns")},
      static_cast<int>(setup->lineup.opener),
      [setup](App&, int option) { setup->lineup.opener = static_cast<session::Opener>(option); });
}

/// Falls back to the default if the saved value is not allowed for this number of players.
int chosen_value(const GameSetup& setup, const RuleOption& option) {
  const auto chosen = setup.lineup.options.find(std::string(option.key));
  if (chosen == setup.lineup.options.end()) return 0;
  return index_among(option.values, chosen->second).value_or(0);
}

Row rule_row(const App& app, const SharedSetup& setup, const RuleOption& option) {
  const Narrator& narrator = app.game_module().narrator;
  std::vector<Phrase> values;
  values.reserve(option.values.size());
  for (const std::string_view value : option.values) {
    values.push_back(narrator.option(option.key, value).value);
  }
  const int chosen = chosen_value(*setup, option);
  const OptionText text = narrator.option(option.key, option.values[chosen]);
  return setting_row(text.label, text.help, values, chosen, [setup, option](App&, int value) {
    setup->lineup.options[std::string(option.key)] = option.values[value];
  });
}

Row clock_row(const SharedSetup& setup) {
  static constexpr std::array times{0, 15, 30, 60, 120};
  std::vector<Phrase> options{phrase_in("a clock", "none")};
  for (const int time : std::span(times).subspan(1)) {
    options.push_back(plural("{count} second", "{count} seconds", time));
  }
  return setting_row(phrase("Clock"), phrase("If a choice takes longer, a computer makes it."),
                     options,
                     static_cast<int>(std::ranges::find(times, setup->rules.clock) - times.begin()),
                     [setup](App&, int option) { setup->rules.clock = times.at(option); });
}

Row tips_row(const SharedSetup& setup) {
  return switch_row(phrase("Tips"), phrase("Whether everyone may have tips and the coach."),
                    setup->rules.allows_help,
                    [setup](App&, bool is_on) { setup->rules.allows_help = is_on; });
}

Row dice_row(const SharedSetup& setup) {
  return setting_row(phrase("Dice"), phrase("You can roll real dice, and type them in."),
                     {phrase_in("which dice", "on screen"), phrase_in("which dice", "our own")},
                     setup->typed_dice ? 1 : 0,
                     [setup](App&, int option) { setup->typed_dice = option == 1; });
}

void save_lineup(App& app, const GameSetup& setup, const session::Lineup& lineup) {
  app.preferences().change_settings(
      [&](session::Settings& settings) { settings.lineups[app.game()] = lineup; });
  for (std::size_t player = 0; player < setup.seats.size(); ++player) {
    const session::Profile profile = app.preferences().profile_for(setup.seats[player]);
    const int head_start = setup.head_starts.at(player);
    if (!profile.is_member() || profile.head_start == head_start) continue;
    app.preferences().change_profile(
        profile, [head_start](session::Profile& own) { own.head_start = head_start; });
  }
}

void start_set_up_game(App& app, const GameSetup& setup) {
  const int players = static_cast<int>(setup.seats.size());
  Start start;
  std::copy_n(setup.head_starts.begin(), players, start.head_starts.begin());
  for (const RuleOption& option : rule_options(app.game(), players)) {
    const int chosen = chosen_value(setup, option);
    if (chosen > 0) start.options[std::string(option.key)] = option.values[chosen];
  }
  session::Lineup lineup{setup.seats, start.options, setup.lineup.opener};
  lineup.head_starts = start.head_starts;
  if (lineup.opener == session::Opener::coin_toss) {
    start.first = static_cast<int>(app.services().random_bits() % players);
  } else if (lineup.opener == session::Opener::take_turns) {
    start.first = setup.lineup.next_first % players;
    lineup.next_first = (start.first + 1) % players;
  }
  if (setup.allows_guests) {
    TableRequest request =
        request_to_host(session::new_game(app.game(), setup.seats, start, 0), setup.rules);
    request.address = setup.server;
    return connect_to_table(app, request);
  }
  save_lineup(app, setup, lineup);
  start_game(app, app.library().with_dice(session::new_game(app.game(), setup.seats, start, 0),
                                          setup.typed_dice));
}

Menu setup_menu(const App& app, const SharedSetup& setup) {
  const Game game = app.game();
  const int players = static_cast<int>(setup->seats.size());
  Menu menu{
      setup->allows_guests ? phrase("Host a game") : phrase("New game"), {}, {}, Menu::Form::setup};
  if (fewest_players(game) < most_players(game)) menu.rows.push_back(player_count_row(game, setup));
  for (int player = 0; player < players; ++player)
    menu.rows.push_back(seat_row(app, setup, player));
  if (players > 1) menu.rows.push_back(opener_row(setup));
  for (const RuleOption& option : rule_options(game, players)) {
    if (option.values.size() > 1) menu.rows.push_back(rule_row(app, setup, option));
  }
  if (has_dice(game) && !setup->allows_guests) menu.rows.push_back(dice_row(setup));
  if (setup->allows_guests) menu.rows.insert(menu.rows.end(), {clock_row(setup), tips_row(setup)});
  menu.default_row = static_cast<int>(menu.rows.size());
  menu.rows.push_back(
      {phrase("Start"),
       phrase("Choose a player's row to change who plays, or to give a head start."),
       [setup](App& task_app) { start_set_up_game(task_app, *setup); }});
  return menu;
}

}  // namespace

void open_table_setup(App& app, const net::Address* server) {
  const auto setup = std::make_shared<GameSetup>();
  setup->allows_head_starts = setup->allows_guests = true;
  if (server != nullptr) setup->server = *server;
  set_player_count(app, *setup, 2);
  setup->seat(app, 0, own_seat(app));
  setup->seat(app, 1, guest_seat());
  open_menu(app, [setup](const App& menu_app) { return setup_menu(menu_app, setup); });
}

void open_setup(App& app) {
  open_menu(app, [setup = initial_setup(app)](const App& menu_app) {
    return setup_menu(menu_app, setup);
  });
}

}  // namespace slidestop::app
