#pragma once

#include <functional>
#include <string>
#include <vector>

#include "base/phrase.hpp"
#include "controller/input.hpp"

namespace slidestop::controller {

/// A key binding. One list of bindings handles keys, and fills the key bar and the help window, so
/// these cannot disagree.
struct Binding {
  std::u32string keys;  ///< Letters are lower case. Clicking the key bar presses the first key.
  Phrase label;         ///< "Enter"
  Phrase brief;         ///< For the key bar: "drop". If empty, only the help window lists it.
  Phrase meaning;       ///< "drop the chip in"
  std::function<void(Key)> act;

  /// True if a held key may repeat the binding, as for cursor movement.
  bool repeats = false;
};

using Bindings = std::vector<Binding>;

inline const std::u32string arrow_keys{key::right, key::left, key::down, key::up};
inline const std::u32string confirm_keys{key::enter, U' '};

/// The translated name of the Enter key.
Phrase enter_label();

/// 1 for a key that moves right, down or forward, and -1 for the opposite.
int direction_of(Key key);

/// Adds `step` to `index`, wrapping around within `count`.
constexpr int cycled(int index, int step, int count) {
  return ((index + step) % count + count) % count;
}

}  // namespace slidestop::controller
