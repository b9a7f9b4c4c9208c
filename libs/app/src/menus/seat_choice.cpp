#include "menus/seat_choice.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "menus.hpp"
#include "rules/start.hpp"

namespace slidestop::app {
namespace {

using SharedSeating = std::shared_ptr<Seating>;

/// The rivals, and then the levels.
std::vector<Seat> all_computers(const App& app) {
  const Game game = app.game();
  std::vector<Seat> computers;
  computers.reserve(rival_ids.size() + levels_of(game).size());
  for (const std::string_view id : rival_ids) computers.push_back(*parse_computer(game, id));
  for (const Level level : levels_of(game)) {
    // The perfect level would let an ssh guest build the solved table on this machine.
    if (level == Level::perfect && app.is_confined()) continue;
    computers.push_back(*parse_computer(game, name_of(level)));
  }
  return computers;
}

Phrase describe_computer(const App& app, const Seat& computer) {
  if (const auto rung = computer.rung()) return app.game_module().narrator.rival_style(*rung);
  switch (const Level level = computer.level().value()) {
    case Level::random: return phrase("Just guesses. Anyone can beat it.");
    case Level::easy: return phrase("Plays like a beginner. Good for your first games.");
    default: return app.game_module().narrator.level_style(level);
  }
}

bool is_seated(const Seating& seating, const Seat& person) {
  return std::ranges::any_of(seating.seats, [&](const Seat& seat) {
    return seat.kind() == SeatKind::person && is_same_name(seat.name, person.name);
  });
}

/// The person to offer for that seat.
Seat person_for(const App& app, const Seating& seating, int player) {
  if (seating.seats[player].kind() == SeatKind::person) return seating.seats[player];
  if (const Seat& last = seating.people.at(player); !last.name.empty() && !is_seated(seating, last))
    return last;
  return default_seats(app.game(), most_players(app.game())).at(player);
}

/// What the arrows go through: the household, then a guest, then the rivals. A level is among them
/// only while it has the seat.
std::vector<Seat> candidates_for(const App& app, const Seating& seating, int player) {
  const Seat& seat = seating.seats.at(player);
  std::vector<Seat> candidates;
  for (const session::Profile& member : app.preferences().household().members()) {
    if (member.id == seat.profile() || !is_seated(seating, member.seat()))
      candidates.push_back(member.seat());
  }
  const Seat person = person_for(app, seating, player);
  const bool is_listed = std::ranges::count(candidates, person.name, &Seat::name) > 0;
  const bool has_own_name = seat.kind() == SeatKind::person || !is_placeholder_name(person.name);
  if (!is_listed && (has_own_name || candidates.empty())) candidates.push_back(person);
  if (seating.allows_guests) candidates.push_back(guest_seat());
  for (const Seat& computer : all_computers(app)) {
    if (computer.rung() || computer.level() == seat.level()) candidates.push_back(computer);
  }
  return candidates;
}

void ask_for_name(App& app, const SharedSeating& seating, int player,
                  const std::string& initial_text) {
  ask_for_text(
      app, phrase("Player {number}", {{"number", player + 1}}), phrase("What is your name?"),
      initial_text, [seating, player](App& task_app, const std::string& text) -> Result<> {
        const auto name = parse_name(text);
        if (!name) return name.error();
        if (!is_same_name(seating->seats[player].name, *name) && is_seated(*seating, {*name})) {
          return failure(
              ErrorKind::bad_text,
              phrase("{name} is playing already: choose another name", {{"name", *name}}));
        }
        seating->seat(task_app, player, {*name});
        task_app.layers().close_windows();
        return {};
      });
}

Row candidate_row(const App& app, const SharedSeating& seating, int player, const Seat& candidate) {
  Row row = closing_row(shown_name(candidate),
                        candidate.is_computer() ? describe_computer(app, candidate) : Phrase(),
                        [seating, player, candidate](App& task_app) {
                          seating->seat(task_app, player, candidate);
                          task_app.layers().close_windows();
                        });
  row.look.portrait = portrait_of(app, candidate);
  return row;
}

void choose_computer(App& app, const SharedSeating& seating, int player) {
  open_menu(app, [seating, player](const App& menu_app) {
    Menu menu{phrase("Choose a computer"), {}, {}, Menu::Form::gallery};
    for (const Seat& computer : all_computers(menu_app)) {
      if (computer_id(computer) == computer_id(seating->seats[player])) {
        menu.default_row = static_cast<int>(menu.rows.size());
      }
      menu.rows.push_back(candidate_row(menu_app, seating, player, computer));
    }
    return menu;
  });
}

Row color_row(const SharedSeating& seating, int player) {
  std::vector<Phrase> names;
  names.reserve(seat_color_count);
  for (int color = 0; color < seat_color_count; ++color) {
    names.push_back(shown_name(static_cast<SeatColor>(color)));
  }
  const SeatColor current = seating->seats[player].color;
  Row row = setting_row(phrase("Colour"), phrase("If it is taken, the two of you swap."), names,
                        static_cast<int>(current), [seating, player, current](App&, int option) {
                          for (Seat& seat : seating->seats) {
                            const bool goes_by_color =
                                seat.name == capitalised(name_of(seat.color));
                            if (&seat == &seating->seats[player]) {
                              seat.color = static_cast<SeatColor>(option);
                            } else if (seat.color == static_cast<SeatColor>(option)) {
                              seat.color = current;
                            }
                            if (goes_by_color) seat.name = capitalised(name_of(seat.color));
                          }
                        });
  row.look.color = current;
  return row;
}

Menu seat_menu(const App& app, const SharedSeating& seating, int player) {
  Menu menu{phrase("Player {number}", {{"number", player + 1}}),
            shown_name(seating->seats[player])};
  menu.picture = {portraits_of(app, seating->seats).at(player)};
  menu.rows.push_back(
      {phrase("A person"), phrase("Choose this, and then type a name."),
       [seating, player](App& task_app) { ask_for_name(task_app, seating, player, ""); }});
  menu.rows.push_back(
      {phrase("A computer"), phrase("Any of the rivals, or a level."),
       [seating, player](App& task_app) { choose_computer(task_app, seating, player); }});
  if (seating->allows_guests) {
    menu.rows.push_back(closing_row(
        phrase("A guest"), phrase("Someone on another machine sits here."),
        [seating, player](App& task_app) { seating->seat(task_app, player, guest_seat()); }));
  }
  for (const session::Profile& member : app.preferences().household().members()) {
    if (!is_seated(*seating, member.seat()))
      menu.rows.push_back(candidate_row(app, seating, player, member.seat()));
  }
  if (!has_fixed_colors(app.game())) menu.rows.push_back(color_row(seating, player));
  if (seating->allows_head_starts) {
    menu.rows.push_back(setting_row(
        phrase("Head start"), app.game_module().narrator.head_start_help(),
        {phrase_in("a head start", "none"), phrase_in("a head start", "small"),
         phrase_in("a head start", "big")},
        seating->head_starts.at(player),
        [seating, player](App&, int option) { seating->head_starts.at(player) = option; }));
  }
  menu.rows.push_back(closing_row(phrase("Done"), {}));
  return menu;
}

Phrase seat_tag(const Seating& seating, int player) {
  if (seating.head_starts.at(player) > 0 && seating.allows_head_starts) return phrase("head start");
  if (seating.seats[player].kind() == SeatKind::person) return phrase("person");
  return seating.seats[player].is_person() ? Phrase() : phrase("computer");
}

}  // namespace

Seat guest_seat() { return {.name = "Guest", .occupant = RemotePerson{}}; }

Seat newcomer_for(const App& app, const Seating& seating) {
  for (const session::Profile& member : app.preferences().household().members()) {
    if (!is_seated(seating, member.seat())) return member.seat();
  }
  const std::vector<Seat> computers = all_computers(app);
  return *std::ranges::find_if(computers, [&](const Seat& computer) {
    return std::ranges::count(seating.seats, computer.rung(), &Seat::rung) == 0;
  });
}

void Seating::seat(const App& app, int player, const Seat& newcomer) {
  Seat& place = seats.at(player);
  if (place.kind() == SeatKind::person) people.at(player) = place;
  const SeatColor color = place.color;
  place = newcomer;
  place.color = color;
  const session::Household& household = app.preferences().household();
  const session::Profile* const profile = place.profile() == ProfileId::unknown
                                              ? household.find_member(place.name)
                                              : household.find(place.profile());
  if (profile != nullptr) place = {profile->name, LocalPerson{profile->id}, color};
  head_starts.at(player) = profile == nullptr ? 0 : profile->head_start;
  name_computers(seats);
  make_names_unique(seats);
}

Row seat_row(const App& app, const SharedSeating& seating, int player) {
  const Seat& seat = seating->seats.at(player);
  const std::vector<Seat> candidates = candidates_for(app, *seating, player);
  const bool is_guest = seat.kind() == SeatKind::remote;
  auto current = std::ranges::find_if(candidates, [&](const Seat& candidate) {
    if (seat.kind() == SeatKind::person)
      return candidate.kind() == seat.kind() && candidate.name == seat.name;
    return candidate.kind() == seat.kind() && computer_id(candidate) == computer_id(seat);
  });
  if (current == candidates.end()) current = candidates.begin();

  Row row = setting_row(
      phrase("Player {number}", {{"number", player + 1}}),
      seat.is_computer()
          ? describe_computer(app, seat)
          : phrase("Type a name. Enter offers a computer, someone else, or a head start."),
      player_names(candidates), static_cast<int>(current - candidates.begin()),
      [seating, player, candidates](App& task_app, int option) {
        seating->seat(task_app, player, candidates.at(option));
      });
  row.value = is_guest ? phrase("A guest") : shown_name(seat);
  if (is_guest) row.help = phrase("Someone on another machine sits here.");
  row.look.tag = seat_tag(*seating, player);
  row.look.is_tag_needed = seating->head_starts.at(player) > 0;
  row.look.portrait = portraits_of(app, seating->seats).at(player);
  row.look.color = seat.color;
  row.choose = [seating, player](App& task_app) {
    open_menu(task_app, [seating, player](const App& menu_app) {
      return seat_menu(menu_app, seating, player);
    });
  };
  row.type = [seating, player](App& task_app, const std::string& initial_text) {
    ask_for_name(task_app, seating, player, initial_text);
  };
  return row;
}

}  // namespace slidestop::app
