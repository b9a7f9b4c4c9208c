#include "parts.hpp"
#include "places.hpp"
#include "position_editor.hpp"
#include "timing.hpp"
#include "unwrap.hpp"

// The cursor, and the index of a click, are the number of a slot.

namespace slidestop::slide5::ui {
namespace {

using controller::Hand;
using controller::Key;

void walk_slots(Hand& hand, Key key) {
  // Up and down follow the edge of the diamond, which climbs on the left and falls on the right.
  const bool is_upright = key == controller::key::up || key == controller::key::down;
  const int step = controller::direction_of(key) * (is_upright && is_left(hand.cursor()) ? -1 : 1);
  hand.aim(1 + controller::cycled(hand.cursor() - 1, step, slot_count));
}

class Slide5Controls final : public controller::Controls {
 public:
  int first_cursor(const Position& /*position*/, int before) const override {
    constexpr int middle_of_left_edge = 3;
    return before >= 1 && before <= slot_count ? before : middle_of_left_edge;
  }

  int cursor_of(const Position& /*position*/, const Action& action) const override {
    return move_of(action).slot;
  }

  controller::Bindings bindings(Hand& hand) const override {
    return {{controller::arrow_keys, verbatim("←→"), phrase("slot"), phrase("choose a slot"),
             [&hand](Key key) { walk_slots(hand, key); }, true},
            {controller::confirm_keys, controller::enter_label(), phrase_in("a move", "play"),
             phrase("put a chip in that slot"), [&hand](Key) { hand.choose(Move{hand.cursor()}); }},
            {U"1234567890",
             phrase("1 to 0"),
             {},
             phrase("choose a slot by its number; 0 is slot 10"),
             [&hand](Key digit) {
               hand.aim(digit == U'0' ? slot_count : static_cast<int>(digit - U'0'));
             },
             true}};
  }

  void pick(Hand& hand, int index) const override {
    if (index == hand.cursor()) return hand.choose(Move{index});
    if (index >= 1 && index <= slot_count) hand.aim(index);
  }

  controller::Milliseconds duration(const Position& before, const Action& action) const override {
    const bool drops = state_of(before).push(move_of(action))->dropped.has_value();
    return sliding_time + (drops ? rolling_time : 0);
  }

  bool lingers(const Position& /*before*/, const Action& /*action*/) const override {
    return false;
  }

  std::unique_ptr<controller::Draft> draft(const Position& position) const override {
    return std::make_unique<BoardDraft>(state_of(position));
  }
};

}  // namespace

const controller::Controls& controls() {
  static const Slide5Controls instance;
  return instance;
}

}  // namespace slidestop::slide5::ui
