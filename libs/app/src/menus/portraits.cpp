// Which portrait everyone has, and choosing one's own.

#include <algorithm>

#include "base/random.hpp"
#include "base/unicode.hpp"
#include "menus.hpp"

namespace slidestop::app {
namespace {

struct Face {
  std::string portrait;
  Phrase name;
};

/// The rivals have their own.
const std::vector<Face>& peoples_faces() {
  static const std::vector<Face> faces{
      {"lion", phrase("Lion")},     {"koala", phrase("Koala")}, {"penguin", phrase("Penguin")},
      {"monkey", phrase("Monkey")}, {"tiger", phrase("Tiger")}, {"unicorn", phrase("Unicorn")},
      {"dragon", phrase("Dragon")}, {"puppy", phrase("Puppy")}, {"chick", phrase("Chick")},
      {"pig", phrase("Pig")}};
  return faces;
}

/// The face that follows from the name, or the next one that is not taken.
std::string free_face(std::string_view name, const std::vector<std::string>& taken) {
  const std::vector<Face>& faces = peoples_faces();
  std::uint64_t mixed = 0;
  for (const char letter : folded(name)) {
    mixed = Random(mixed, static_cast<unsigned char>(letter)).next();
  }
  std::size_t place = mixed % faces.size();
  for (std::size_t tries = 0; tries < faces.size(); ++tries) {
    if (std::ranges::find(taken, faces[place].portrait) == taken.end()) break;
    place = (place + 1) % faces.size();
  }
  return faces[place].portrait;
}

/// The same profiles, in which those who have not chosen a face have one that nobody else has.
session::Household with_faces(session::Household household) {
  std::vector<std::string> taken;
  for (session::Profile& profile : household.profiles) {
    const std::vector<Face>& faces = peoples_faces();
    if (std::ranges::find(faces, profile.portrait, &Face::portrait) == faces.end()) {
      profile.portrait.clear();
    }
    taken.push_back(profile.portrait);
  }
  for (session::Profile& profile : household.profiles) {
    if (profile.portrait.empty())
      profile.portrait = taken.emplace_back(free_face(profile.name, taken));
  }
  return household;
}

}  // namespace

std::vector<std::string> portraits_of(const App& app, std::span<const Seat> seats) {
  // Whoever has no profile yet gets one with the first move, and must not change face then.
  session::Household household{app.preferences().household().profiles};
  for (const Seat& seat : seats) {
    if (seat.kind() == SeatKind::person && !is_stand_in_name(seat.name)) {
      household.welcome(seat.name);
    }
  }
  household = with_faces(std::move(household));

  std::vector<std::string> portraits;
  for (const Seat& seat : seats) {
    const session::Profile* const profile =
        seat.kind() == SeatKind::person ? household.find(seat.name) : nullptr;
    const std::string machine(seat.rung() ? computer_id(seat) : "robot");
    portraits.push_back(profile != nullptr ? profile->portrait : seat.is_person() ? "" : machine);
  }
  for (std::size_t seat = 0; seat < seats.size(); ++seat) {
    if (portraits[seat].empty()) portraits[seat] = free_face(seats[seat].name, portraits);
  }
  return portraits;
}

std::string portrait_of(const App& app, const Seat& seat) {
  return portraits_of(app, {&seat, 1}).front();
}

void choose_face(App& app) {
  open_menu(app, [](const App& shown) {
    Menu menu{phrase("Choose your picture"), {}, {}, Menu::Form::gallery};
    const std::string present = portrait_of(shown, own_seat(shown));
    for (const Face& face : peoples_faces()) {
      if (face.portrait == present) menu.likeliest = static_cast<int>(menu.rows.size());
      menu.rows.push_back(closing_row(face.name, {}, [&face](App& chosen) {
        chosen.preferences().change_household(
            [&, name = chosen.preferences().profile().name](session::Household& household) {
              household.welcome(name).portrait = face.portrait;
            });
      }));
      menu.rows.back().look.portrait = face.portrait;
    }
    return menu;
  });
}

}  // namespace slidestop::app
