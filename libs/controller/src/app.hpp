#pragma once

#include <string>
#include <utility>
#include <vector>

#include "controller/effect.hpp"
#include "controller/keys.hpp"
#include "controller/model.hpp"

namespace slidestop::controller {

/// The model while one event is handled, and the effects gathered so far.
class App {
 public:
  explicit App(Model& handled) : model(handled) {}

  Model& model;
  std::vector<Effect> effects;

  void emit(Effect effect) { effects.push_back(std::move(effect)); }

  /// The top layer, which must be of that kind.
  template <typename Kind>
  Kind& top() {
    return std::get<Kind>(model.layers.back());
  }

  /// The screen under any windows, or null if it is of another kind.
  template <typename Kind>
  Kind* screen() {
    return std::get_if<Kind>(&model.layers[model.screen_index()]);
  }

  /// The screen, which must be a table.
  Table& table() { return std::get<Table>(model.layers[model.screen_index()]); }

  /// A choice that the coach is still checking is withdrawn, or it would be played out of sight.
  void open(Layer layer);
  void open(MenuKind kind) { open(MenuWindow{kind}); }
  void show(const Notice& notice);

  /// Closes the top layer, and stops any thinking that was for it.
  void close();

  /// Closes everything above the screen.
  void close_windows();
  void close_all();

  void think(Pending::Kind kind, Question question);
  void cancel_thinking();

  /// Takes back a person's choice that the coach is still checking, if there is one.
  void withdraw_choice();

  void achieve(const std::string& id);
  void save_preferences() { emit(SavePreferences{model.preferences}); }
};

using Bindings = std::vector<Binding>;

inline const std::u32string confirm_keys{key::enter, U' '};
inline const std::u32string arrow_keys{key::right, key::left, key::down,
                                       key::up,    key::tab,  key::back_tab};

/// 1 for a key that goes forward or down, and -1 for one that goes back or up.
int direction_of(Key key);

/// So many steps round a ring of that size.
constexpr int cycled(int index, int step, int size) {
  return ((index + step) % size + size) % size;
}

/// The same for an enumeration with that last value.
template <typename Enum>
constexpr Enum cycled(Enum value, int step, Enum last) {
  return static_cast<Enum>(cycled(static_cast<int>(value), step, static_cast<int>(last) + 1));
}

}  // namespace slidestop::controller
