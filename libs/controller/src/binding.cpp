#include "controller/binding.hpp"

namespace slidestop::controller {

Phrase enter_label() { return phrase_in("a key", "Enter"); }

int direction_of(Key key) {
  const bool goes_back = key == key::left || key == key::up || key == key::page_up ||
                         key == key::home || key == key::back_tab;
  return goes_back ? -1 : 1;
}

}  // namespace slidestop::controller
