// Who is playing, their faces, and changing a profile.

#include "rules/random.hpp"
#include "rules/unicode.hpp"
#include "ways.hpp"

namespace slidestop::menus {
namespace {

struct Face {
  const char* portrait;
  Phrase name;
};

/// The rivals have their own.
std::vector<Face> peoples_faces() {
  return {{"lion", phrase("Lion")},     {"koala", phrase("Koala")}, {"penguin", phrase("Penguin")},
          {"monkey", phrase("Monkey")}, {"tiger", phrase("Tiger")}, {"unicorn", phrase("Unicorn")},
          {"dragon", phrase("Dragon")}, {"puppy", phrase("Puppy")}, {"chick", phrase("Chick")},
          {"pig", phrase("Pig")}};
}

void change_own_profile(App& app, const std::function<void(play::Profile&)>& change) {
  const std::string name = app.profile().name;
  app.change_household([&](play::Household& household) { change(household.welcome(name)); });
}

void choose_face(App& app) {
  open_menu(app, [](const App& shown) {
    Menu menu{phrase("Choose your picture"), {}, {}, Menu::Form::gallery};
    for (const Face& face : peoples_faces()) {
      if (portrait_of(shown.profile()) == face.portrait) {
        menu.likeliest = static_cast<int>(menu.rows.size());
      }
      menu.rows.push_back(closing_row(face.name, {}, [portrait = face.portrait](App& chosen) {
        change_own_profile(chosen, [&](play::Profile& profile) { profile.portrait = portrait; });
      }));
      menu.rows.back().portrait = face.portrait;
    }
    return menu;
  });
}

void add_player(App& app) {
  const Layer& question = app.top();
  ask_for_text(app, phrase("A new player"), phrase("What is your name?"), "",
               [&question](App& typed, const std::string& text) -> Result<> {
                 const auto name = parse_name(text);
                 if (!name) return name.error();
                 const bool is_known = typed.household().find(*name) != nullptr;
                 typed.close(question);
                 typed.choose_profile(*name);
                 if (!is_known) choose_face(typed);
                 return {};
               });
}

void rename_profile(App& app) {
  const std::string old_name = app.profile().name;
  ask_for_text(app, phrase("Change your name"), phrase("Your games and stars come with you."),
               old_name == nameless ? "" : old_name,
               [old_name](App& typed, const std::string& text) {
                 Result<> renamed;
                 typed.change_household([&](play::Household& household) {
                   household.welcome(old_name);
                   renamed = household.rename(old_name, text);
                 });
                 if (renamed) typed.close(typed.top());
                 return renamed;
               });
}

void ask_to_remove(App& app) {
  ask_yes_or_no(app, phrase("Remove {name}?", {{"name", app.profile().name}}),
                phrase("The games are kept. Adding the same name brings everything back."),
                phrase("No, keep"), phrase("Yes, remove"), [](App& sure) {
                  change_own_profile(sure, [](play::Profile& profile) { profile.removed = true; });
                  sure.close_windows();
                  if (sure.household().members().size() > 1) ask_who_is_playing(sure);
                });
}

Menu profile_menu(const App& app) {
  const play::Profile profile = app.profile();
  Menu menu{phrase("My profile")};
  menu.rows = {{phrase("Name"), phrase("Your games and stars come with you."), rename_profile,
                shown_name(own_seat(app))},
               {phrase("Picture"), {}, choose_face},
               switch_row(phrase("Show my rating"),
                          phrase("A number in Statistics that grows as you get better."),
                          profile.shows_rating,
                          [](App& chosen, bool is_on) {
                            change_own_profile(
                                chosen, [is_on](play::Profile& own) { own.shows_rating = is_on; });
                          }),
               {phrase("Someone else is playing"),
                phrase("Everyone has their own stars and puzzles."), [](App& chosen) {
                  chosen.close_windows();
                  ask_who_is_playing(chosen);
                }}};
  menu.rows[1].portrait = portrait_of(profile);
  if (!app.household().members().empty()) {
    menu.rows.push_back(
        {phrase("Remove this profile"), phrase("No game is deleted."), ask_to_remove});
  }
  menu.rows.push_back(closing_row(phrase("Done"), {}));
  return menu;
}

Menu who_menu(const App& app) {
  Menu menu{phrase("Who is playing?"), {}, {}, Menu::Form::gallery};
  for (const play::Profile& member : app.household().members()) {
    if (member.name == app.profile().name) menu.likeliest = static_cast<int>(menu.rows.size());
    menu.rows.push_back(
        closing_row(shown_name(Seat{member.name}), {},
                    [name = member.name](App& chosen) { chosen.choose_profile(name); }));
    menu.rows.back().portrait = portrait_of(member);
  }
  menu.rows.push_back(
      {phrase("Someone new"), phrase("Everyone has their own stars and puzzles."), add_player});
  // Line by line, the word "profile" leads here, so the rest of a profile must be near.
  if (app.is_line_by_line() && !app.household().members().empty()) {
    menu.rows.push_back(closing_row(phrase("My profile"),
                                    phrase("Change its name or its picture, or remove it."),
                                    open_profile));
  }
  return menu;
}

}  // namespace

void ask_who_is_playing(App& app) { open_menu(app, who_menu); }
void open_profile(App& app) { open_menu(app, profile_menu); }

std::string portrait_of(const play::Profile& profile) {
  const std::vector<Face> faces = peoples_faces();
  for (const Face& face : faces) {
    if (profile.portrait == face.portrait) return face.portrait;
  }
  // A new name must not change the face.
  const std::string& first_name =
      profile.former_names.empty() ? profile.name : profile.former_names.front();
  std::uint64_t mixed = 0;
  for (const char letter : folded(first_name)) {
    mixed = Random(mixed, static_cast<unsigned char>(letter)).next();
  }
  return faces[mixed % faces.size()].portrait;
}

std::string portrait_of(const App& app, const Seat& seat) {
  if (!seat.rival.empty()) return seat.rival;
  if (!seat.is_person()) return "robot";
  const play::Profile* const profile = app.household().find(seat.name);
  if (profile != nullptr && seat.kind() == SeatKind::person) return portrait_of(*profile);
  // Those who go by their colours all look different.
  if (seat.name != nameless && is_stand_in_name(seat.name)) {
    return peoples_faces().at(static_cast<std::size_t>(seat.color)).portrait;
  }
  return portrait_of(play::Profile{seat.name});
}

}  // namespace slidestop::menus
