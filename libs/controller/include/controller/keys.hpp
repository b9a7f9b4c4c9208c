#pragma once

#include <functional>
#include <string>
#include <vector>

#include "controller/input.hpp"
#include "controller/model.hpp"

namespace slidestop::controller {

class App;

/// Keys and what they do. The same list handles a key, fills the bottom line and the help window,
/// and says what would work after a key that does nothing, so those cannot disagree.
struct Binding {
  std::u32string keys;  ///< Letters in lower case. Empty for any character that is typed.
  std::string label;    ///< "Enter"
  std::string brief;    ///< For the bottom line: "drop". Empty to leave it to the help window.
  std::string meaning;  ///< "drop the chip in"
  std::function<void(App&, Key)> act;
};

/// The keys that work now, the most useful first.
std::vector<Binding> bindings_of(const Model& model);

}  // namespace slidestop::controller
