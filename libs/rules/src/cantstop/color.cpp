#include "rules/cantstop/color.hpp"

#include "base/text.hpp"

namespace slidestop::cantstop {

std::string_view name_of(Color color) {
  switch (color) {
    case Color::red: return "red";
    case Color::yellow: return "yellow";
    case Color::green: return "green";
    case Color::blue: return "blue";
    case Color::white: break;
  }
  return "white";
}

char letter_of(Color color) { return capitalised(name_of(color)).front(); }

}  // namespace slidestop::cantstop
