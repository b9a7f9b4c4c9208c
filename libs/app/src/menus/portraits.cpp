// Assigns portraits to players, and lets a player choose their own.

#include <algorithm>

#include "menus.hpp"

namespace slidestop::app {
namespace {

struct NamedPortrait {
  std::string portrait;
  Phrase name;
};

/// The portraits for people. Rivals have their own.
const std::vector<NamedPortrait>& player_portraits() {
  static const std::vector<NamedPortrait> choices{
      {"lion", phrase("Lion")},     {"koala", phrase("Koala")}, {"penguin", phrase("Penguin")},
      {"monkey", phrase("Monkey")}, {"tiger", phrase("Tiger")}, {"unicorn", phrase("Unicorn")},
      {"dragon", phrase("Dragon")}, {"puppy", phrase("Puppy")}, {"chick", phrase("Chick")},
      {"pig", phrase("Pig")}};
  return choices;
}

/// Picks a portrait by a hash of the name, moving on to the next if that is taken.
std::string free_portrait(std::string_view name, const std::vector<std::string>& taken) {
  const std::vector<NamedPortrait>& choices = player_portraits();
  auto index = static_cast<std::size_t>(name_hash(name) % choices.size());
  for (std::size_t tries = 0; tries < choices.size(); ++tries) {
    if (std::ranges::find(taken, choices[index].portrait) == taken.end()) break;
    index = (index + 1) % choices.size();
  }
  return choices[index].portrait;
}

/// The animal that someone on another machine picked, or empty. A saved game has only their name,
/// which may be the animal's.
std::string remote_portrait(const App& app, const Seat& seat) {
  if (const std::optional<int> animal = seat.animal())
    return player_portraits().at(static_cast<std::size_t>(*animal)).portrait;
  for (const NamedPortrait& choice : player_portraits()) {
    if (seat.name == choice.name.english() || seat.name == app.say(choice.name))
      return choice.portrait;
  }
  return "";
}

/// Gives an unused portrait to each profile that has not chosen one.
session::Household with_portraits(session::Household household) {
  std::vector<std::string> taken;
  for (session::Profile& profile : household.profiles) {
    const std::vector<NamedPortrait>& choices = player_portraits();
    if (std::ranges::find(choices, profile.portrait, &NamedPortrait::portrait) == choices.end()) {
      profile.portrait.clear();
    }
    taken.push_back(profile.portrait);
  }
  for (session::Profile& profile : household.profiles) {
    if (profile.portrait.empty())
      profile.portrait = taken.emplace_back(free_portrait(profile.name, taken));
  }
  return household;
}

/// Someone who goes by the name of their animal takes the new one's, if it is free.
void follow_animal_name(App& app, const Phrase& new_animal) {
  const session::Profile own = app.preferences().profile();
  const auto old = std::ranges::find(player_portraits(), own.portrait, &NamedPortrait::portrait);
  if (old == player_portraits().end() || app.say(old->name) != own.name) return;
  static_cast<void>(app.preferences().rename_profile(own, app.say(new_animal)));
}

}  // namespace

std::vector<std::string> portraits_of(const App& app, std::span<const Seat> seats) {
  // A new player gets a profile when the game starts. Add it here so the portrait stays the same.
  session::Household household{app.preferences().household().profiles};
  for (const Seat& seat : seats) {
    if (seat.profile() == ProfileId::unknown && !is_placeholder_name(seat.name)) {
      household.add(session::new_profile(seat.name, household.profiles.size()));
    }
  }
  household = with_portraits(std::move(household));

  std::vector<std::string> portraits;
  for (const Seat& seat : seats) {
    const session::Profile* const profile = seat.profile() == ProfileId::unknown
                                                ? household.find_member(seat.name)
                                                : household.find(seat.profile());
    const std::string computer_portrait(seat.rung() ? computer_id(seat) : "robot");
    portraits.push_back(profile != nullptr ? profile->portrait
                        : seat.is_person() ? ""
                                           : computer_portrait);
  }
  for (std::size_t seat = 0; seat < seats.size(); ++seat) {
    const std::string animal = remote_portrait(app, seats[seat]);
    if (portraits[seat].empty() && std::ranges::count(portraits, animal) == 0)
      portraits[seat] = animal;
  }
  for (std::size_t seat = 0; seat < seats.size(); ++seat) {
    if (portraits[seat].empty()) portraits[seat] = free_portrait(seats[seat].name, portraits);
  }
  return portraits;
}

std::string portrait_of(const App& app, const Seat& seat) {
  return portraits_of(app, {&seat, 1}).front();
}

std::vector<Row> portrait_rows(
    const std::function<void(App&, const std::string& portrait, const Phrase& name)>& choose) {
  std::vector<Row> rows;
  for (const NamedPortrait& choice : player_portraits()) {
    rows.push_back(closing_row(choice.name, {}, [choose, &choice](App& app) {
      choose(app, choice.portrait, choice.name);
    }));
    rows.back().look.portrait = choice.portrait;
  }
  return rows;
}

void choose_portrait(App& app, const AppTask& then) {
  Menu menu{phrase("Your picture"), {}, {}, Menu::Form::gallery};
  menu.rows = portrait_rows([then](App& task_app, const std::string& portrait, const Phrase& name) {
    follow_animal_name(task_app, name);
    task_app.preferences().change_profile(
        task_app.preferences().profile(),
        [portrait](session::Profile& own) { own.portrait = portrait; });
    if (then) then(task_app);
  });
  const std::string current = portrait_of(app, own_seat(app));
  for (int row = 0; row < std::ssize(menu.rows); ++row) {
    if (menu.rows[row].look.portrait == current) menu.default_row = row;
  }
  open_question(
      app, [menu](const App&) { return menu; }, then);
}

}  // namespace slidestop::app
