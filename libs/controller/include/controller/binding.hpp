#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/phrase.hpp"
#include "controller/input.hpp"

namespace slidestop::controller {

/// Keys and what they do. The same list handles a key, fills the key bar and the help window, and
/// says what would work after a key that does nothing, so those cannot disagree.
struct Binding {
  std::u32string keys;  ///< Letters are small. A click in the key bar presses the first.
  Phrase label;         ///< "Enter"
  Phrase brief;         ///< For the key bar: "drop". Empty to leave it to the help window.
  Phrase meaning;       ///< "drop the chip in"
  std::function<void(Key)> act;

  /// It only moves a cursor, so holding the key down may repeat it.
  bool repeats = false;
};

using Bindings = std::vector<Binding>;

inline const std::u32string arrow_keys{key::right, key::left, key::down, key::up};
inline const std::u32string confirm_keys{key::enter, U' '};

/// "Enter", as it is written on the key.
Phrase enter_label();

/// 1 for a key that goes right, down or on, and -1 for one that goes the other way.
int direction_of(Key key);

/// So many steps on among `count`, going round.
constexpr int cycled(int index, int step, int count) {
  return ((index + step) % count + count) % count;
}

}  // namespace slidestop::controller
