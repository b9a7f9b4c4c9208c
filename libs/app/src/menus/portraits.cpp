// Assigns portraits to players, and lets a player choose their own.

#include <algorithm>

#include "base/random.hpp"
#include "base/unicode.hpp"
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
  std::uint64_t hash = 0;
  for (const char letter : case_folded(name)) {
    hash = Random(hash, static_cast<unsigned char>(letter)).next();
  }
  std::size_t index = hash % choices.size();
  for (std::size_t tries = 0; tries < choices.size(); ++tries) {
    if (std::ranges::find(taken, choices[index].portrait) == taken.end()) break;
    index = (index + 1) % choices.size();
  }
  return choices[index].portrait;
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

}  // namespace

std::vector<std::string> portraits_of(const App& app, std::span<const Seat> seats) {
  // A new player gets a profile on the first move. Add it here so the portrait stays the same.
  session::Household household{app.preferences().household().profiles};
  for (const Seat& seat : seats) {
    if (seat.kind() == SeatKind::person && !is_placeholder_name(seat.name)) {
      household.find_or_add(seat.name);
    }
  }
  household = with_portraits(std::move(household));

  std::vector<std::string> portraits;
  for (const Seat& seat : seats) {
    const session::Profile* const profile =
        seat.kind() == SeatKind::person ? household.find(seat.name) : nullptr;
    const std::string computer_portrait(seat.rung() ? computer_id(seat) : "robot");
    portraits.push_back(profile != nullptr ? profile->portrait
                        : seat.is_person() ? ""
                                           : computer_portrait);
  }
  for (std::size_t seat = 0; seat < seats.size(); ++seat) {
    if (portraits[seat].empty()) portraits[seat] = free_portrait(seats[seat].name, portraits);
  }
  return portraits;
}

std::string portrait_of(const App& app, const Seat& seat) {
  return portraits_of(app, {&seat, 1}).front();
}

void choose_portrait(App& app) {
  open_menu(app, [](const App& menu_app) {
    Menu menu{phrase("Choose your picture"), {}, {}, Menu::Form::gallery};
    const std::string current = portrait_of(menu_app, own_seat(menu_app));
    for (const NamedPortrait& choice : player_portraits()) {
      if (choice.portrait == current) menu.default_row = static_cast<int>(menu.rows.size());
      menu.rows.push_back(closing_row(choice.name, {}, [&choice](App& task_app) {
        task_app.preferences().change_household(
            [&, name = task_app.preferences().profile().name](session::Household& household) {
              household.find_or_add(name).portrait = choice.portrait;
            });
      }));
      menu.rows.back().look.portrait = choice.portrait;
    }
    return menu;
  });
}

}  // namespace slidestop::app
