#include "table/controls.hpp"
#include "table/play.hpp"

namespace slidestop::controller {
namespace {

void move_chip(App& app, Key key) {
  int& slot = app.table().slot;
  // Up and down follow the edge of the diamond, which climbs on the left and falls on the right.
  const bool reversed = (key == key::up || key == key::down) && slot <= slide5::lane_length;
  const int step = reversed ? -direction_of(key) : direction_of(key);
  aim(app, slot, 1 + cycled(slot - 1, step, slide5::slot_count));
}

void type_slot(App& app, Key digit) {
  aim(app, app.table().slot, digit == U'0' ? slide5::slot_count : static_cast<int>(digit - U'0'));
}

void drop_chip(App& app) { attempt(app, slide5::Move{app.table().slot}); }

}  // namespace

Bindings slide5_bindings() {
  return {{arrow_keys, "←→", "slot", "choose a slot", move_chip},
          {confirm_keys, "Enter", "drop", "drop it in", [](App& app, Key) { drop_chip(app); }},
          {U"1234567890", "1 to 0", "", "choose a slot by its number; 0 is slot 10", type_slot}};
}

void pick_slot(App& app, int slot) {
  if (slot == app.table().slot) return drop_chip(app);
  if (slot >= 1 && slot <= slide5::slot_count) aim(app, app.table().slot, slot);
}

}  // namespace slidestop::controller
