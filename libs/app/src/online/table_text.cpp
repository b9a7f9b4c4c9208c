#include "online/table_text.hpp"

#include <algorithm>

#include "app/menus/navigation.hpp"
#include "menus/menus.hpp"

namespace slidestop::app {

Phrase explain(net::Refusal refusal) {
  using net::Refusal;
  switch (refusal) {
    case Refusal::version:
      return phrase("The host has another version of the game. Update the older one.");
    case Refusal::nonsense:
      return phrase("The host does not understand this game. Check the address.");
    case Refusal::busy: return phrase("The host is too busy just now. Try again in a minute.");
    case Refusal::wrong_code:
      return phrase("That is the wrong code. Ask the host to read it out again.");
    case Refusal::full: return phrase("That table is full. With its code, you can still watch.");
    case Refusal::declined:
      return phrase("The host said no. Ask them for the code, or pick another table.");
    case Refusal::closed: return phrase("That table has closed. Ask the host to open a new one.");
    case Refusal::elsewhere:
      return phrase("You have taken this seat in another window. Play on there.");
    case Refusal::removed: return phrase("You have been removed, and cannot come back in.");
    case Refusal::seat_not_found:
      return phrase("Your table is not open there now. Ask the host to choose Continue.");
    case Refusal::unreachable:
      return phrase(
          "There is nobody there. Check the address, that the host's game is open, and that no "
          "firewall is in the way.");
    case Refusal::none_discovered:
      return phrase(
          "Nobody is hosting on this network. Type the whole invitation that the host sees, with "
          "its address.");
    case Refusal::unknown_name:
      return phrase("There is nobody there: no machine has that name. Try its address in numbers.");
    case Refusal::not_loopback: break;
  }
  return as_sentence(phrase("SLIDESTOP_NETWORK allows only loopback"));
}

Phrase table_phrase(int number) {
  const std::array<Phrase, net::phrase_count> phrases{
      phrase_in("said at a table", "Hello!"),
      phrase_in("said at a table", "Good luck!"),
      phrase_in("said at a table", "Nice move!"),
      phrase_in("said at a table", "Wow!"),
      phrase_in("said at a table", "Oops!"),
      phrase_in("said at a table", "So close!"),
      phrase_in("said at a table", "Let me think..."),
      phrase_in("said at a table", "Take your time."),
      phrase_in("said at a table", "I'll be right back."),
      phrase_in("said at a table", "Thank you!"),
      phrase_in("said at a table", "Good game!"),
      phrase_in("said at a table", "I have to go. Bye!")};
  return phrases.at(number);
}

Row animal_row(int animal) {
  const Row portrait = portrait_rows({}).at(static_cast<std::size_t>(animal));
  return {.label = portrait.label, .look = portrait.look};
}

int animal_of(const App& app, const Seat& seat) {
  const std::string portrait = portrait_of(app, seat);
  const std::vector<Row> rows = portrait_rows({});
  const auto own =
      std::ranges::find(rows, portrait, [](const Row& row) { return row.look.portrait; });
  return static_cast<int>(own - rows.begin()) % net::animal_count;
}

Phrase join_names(const std::vector<std::string>& names) {
  PlayerNames phrases;
  for (const std::string& name : names) phrases.push_back(shown_name(Seat{name}));
  return all_of(phrases);
}

}  // namespace slidestop::app
