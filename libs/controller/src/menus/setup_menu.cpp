#include <fmt/format.h>

#include <algorithm>

#include "menus/menus.hpp"
#include "rules/cantstop/notation.hpp"
#include "rules/manual.hpp"
#include "rules/random.hpp"
#include "rules/text.hpp"
#include "rules/unicode.hpp"
#include "table/contest.hpp"
#include "windows/windows.hpp"

namespace slidestop::controller {
namespace {

/// The seats as they will play. Until a person has a name, they go by their colour.
std::vector<Seat> drafted_seats(const Draft& draft) {
  std::vector<Seat> seats(draft.seats.begin(), draft.seats.begin() + draft.players);
  for (Seat& seat : seats) {
    const auto name = parse_name(seat.name);
    seat.name = name ? *name : capitalised(name_of(seat.color));
  }
  name_computers(seats);
  return seats;
}

Position drafted_start(const Model& model) {
  if (model.game == Game::slide5) return slide5::State{};
  const Draft& draft = model.draft;
  cantstop::Setup setup{.players = draft.players, .goal = draft.goal, .variant = draft.variant};
  for (int player = 0; player < draft.players; ++player) {
    give_head_start(setup, player, draft.head_starts[player]);
  }
  return *cantstop::State::create(setup);
}

/// Results are kept by name, so two players with one name would beat themselves.
std::optional<std::string> shared_name(const std::vector<Seat>& seats) {
  std::set<std::string> seen;
  for (const Seat& seat : seats) {
    if (!seen.insert(lower_case(seat.name)).second) return seat.name;
  }
  return std::nullopt;
}

void start_drafted_game(App& app) {
  const Draft& draft = app.model.draft;
  if (const auto name = shared_name(drafted_seats(draft))) {
    app.model.hint =
        fmt::format("Two players are called {}. Give one of them another name.", *name);
    return;
  }
  Record record{.history = History(drafted_start(app.model)),
                .seats = drafted_seats(draft),
                .seed = draw_seed(app.model),
                .practice = draft.typed_dice,
                .typed_dice = draft.typed_dice};
  app.model.typed_dice = draft.typed_dice;
  app.model.preferences.seats = record.seats;
  app.model.preferences.goal = draft.goal;
  app.model.preferences.variant = draft.variant;
  app.save_preferences();

  const bool tossed = draft.first == Draft::coin_toss;
  if ((tossed ? Random(record.seed).below(2) : draft.first) == 1) {
    std::swap(record.seats[0], record.seats[1]);
  }
  start_contest(app, record);
  if (tossed) app.table().note = {record.seats[0].name + " won the coin toss, and goes first."};
}

Row seat_row(const Model& model, int player) {
  const Seat& seat = model.draft.seats[player];
  Row row = setting(fmt::format("Player {}: {}", player + 1, seat.computer ? "computer" : "person"),
                    drafted_seats(model.draft)[player].name,
                    "A person. Type their name, or press → to have the computer play.",
                    [player](App& app, int step) {
                      auto& level = app.model.draft.seats[player].computer;
                      const auto levels = levels_of(app.model.game);
                      const int index = cycled(level ? static_cast<int>(*level) + 1 : 0, step,
                                               static_cast<int>(levels.size()) + 1);
                      level = index == 0 ? std::nullopt : std::optional(levels[index - 1]);
                    });
  row.color = seat.color;
  if (seat.computer) {
    row.help = describe_level(model.game, *seat.computer);
  } else {
    row.name_of_seat = player;
    if (!seat.name.empty()) row.value = seat.name;
  }
  return row;
}

void add_slide5_rows(const Model& model, std::vector<Row>& rows) {
  const Draft& draft = model.draft;
  for (const int player : {0, 1}) {
    rows.push_back(seat_row(model, player));
    rows.push_back(setting("  colour", std::string(name_of(draft.seats[player].color)),
                           "The colour of this player's chips.", [player](App& app, int step) {
                             auto& seats = app.model.draft.seats;
                             do {
                               seats[player].color =
                                   cycled(seats[player].color, step, SeatColor::orange);
                             } while (seats[0].color == seats[1].color);
                           }));
  }
  rows.push_back(setting(
      "Goes first",
      draft.first == Draft::coin_toss ? "toss a coin" : drafted_seats(draft)[draft.first].name,
      "Choose a player, or let a coin decide.",
      [](App& app, int step) { app.model.draft.first = cycled(app.model.draft.first, step, 3); }));
}

std::string variant_help(cantstop::Variant variant) {
  switch (variant) {
    case cantstop::Variant::jump: return "A tower that lands on someone's marker jumps over it.";
    case cantstop::Variant::forced: return "You cannot stop while a tower is on someone's marker.";
    case cantstop::Variant::standard: break;
  }
  return "The usual rules. Markers can share a square.";
}

void add_cantstop_rows(const Model& model, std::vector<Row>& rows) {
  const Draft& draft = model.draft;
  rows.push_back(setting(
      "How many players", std::to_string(draft.players),
      "From 1 to 4. Alone, you try to win in as few turns as you can.", [](App& app, int step) {
        Draft& changed = app.model.draft;
        changed.players = 1 + cycled(changed.players - 1, step, cantstop::max_players);
        changed.goal = std::min(changed.goal, cantstop::highest_goal(changed.players));
      }));
  for (int player = 0; player < draft.players; ++player) {
    rows.push_back(seat_row(model, player));
    rows.push_back(setting("  head start",
                           std::array{"none", "small", "big"}.at(draft.head_starts[player]),
                           "A younger player can start part of the way up every column.",
                           [player](App& app, int step) {
                             int& quarters = app.model.draft.head_starts[player];
                             quarters = cycled(quarters, step, 3);
                           }));
  }
  rows.push_back(setting("Columns to win", std::to_string(draft.goal),
                         "3 is usual. Up to three players can play to 4, and two to 5.",
                         [](App& app, int step) {
                           Draft& changed = app.model.draft;
                           constexpr int least = cantstop::standard_goal;
                           const int choices = cantstop::highest_goal(changed.players) - least + 1;
                           changed.goal = least + cycled(changed.goal - least, step, choices);
                         }));
  rows.push_back(setting("Rules", std::string(name_of(draft.variant)), variant_help(draft.variant),
                         [](App& app, int step) {
                           auto& variant = app.model.draft.variant;
                           variant = cycled(variant, step, cantstop::Variant::forced);
                         }));
  rows.push_back(
      setting("Dice", draft.typed_dice ? "our own, typed in" : "on the screen",
              "Roll real dice and type them in, if you like. That is a practice game.",
              [](App& app, int) { app.model.draft.typed_dice = !app.model.draft.typed_dice; }));
}

Draft draft_from(const Preferences& preferences, Game game) {
  Draft draft;
  const bool fits =
      static_cast<bool>(start_position(game, static_cast<int>(preferences.seats.size())));
  const auto seats = fits ? preferences.seats : default_seats(game, 2);
  draft.players = static_cast<int>(seats.size());
  std::ranges::copy(seats, draft.seats.begin());
  const bool keeps_colors = game == Game::slide5 && seats[0].color != seats[1].color;
  for (int player = 0; player < cantstop::max_players; ++player) {
    Seat& seat = draft.seats[player];
    if (!keeps_colors) seat.color = default_color(game, player);
    if (seat.computer || seat.name == capitalised(name_of(seat.color))) seat.name.clear();
  }
  draft.goal =
      std::clamp(preferences.goal, cantstop::standard_goal, cantstop::highest_goal(draft.players));
  draft.variant = preferences.variant;
  return draft;
}

/// Those who are at the table, since flags or a saved game may have seated them; else the last.
Preferences latest_setup(const Model& model) {
  Preferences latest = model.preferences;
  const auto* table = std::get_if<Table>(&model.screen());
  const auto* contest = table != nullptr ? std::get_if<Contest>(&table->purpose) : nullptr;
  if (contest == nullptr || contest->is_daily) return latest;
  latest.seats = table->record.seats;
  if (const auto* state = std::get_if<cantstop::State>(&table->position())) {
    latest.goal = state->goal();
    latest.variant = state->variant();
  }
  return latest;
}

}  // namespace

void open_setup(App& app) {
  app.model.draft = draft_from(latest_setup(app.model), app.model.game);
  app.model.draft.typed_dice = app.model.typed_dice;
  const int last_row = static_cast<int>(setup_menu(app.model).rows.size()) - 1;
  app.open(MenuWindow{MenuKind::setup, last_row});
}

Menu setup_menu(const Model& model) {
  Menu menu{"New game"};
  (model.game == Game::slide5 ? add_slide5_rows : add_cantstop_rows)(model, menu.rows);
  menu.rows.push_back(button("Start the game",
                             "Press Enter to play. Or go up with ↑ to type names and to choose a "
                             "computer player.",
                             start_drafted_game));
  return menu;
}

void type_name(App& app, int seat, Key key) {
  std::string& name = app.model.draft.seats[seat].name;
  const bool has_typed = std::exchange(app.top<MenuWindow>().has_typed, true);
  if (key == key::backspace) return erase_last_character(name);
  const std::string longer = (has_typed ? name : "") + to_utf8(key);
  const auto checked = parse_name(longer);
  if (checked && display_width(longer) <= max_name_columns) {
    name = longer;
  } else if (!checked && !trim(longer).empty()) {
    app.model.hint = capitalised(checked.error().message) + ".";
  }
}

}  // namespace slidestop::controller
