#include "board_model.hpp"
#include "coordinates.hpp"
#include "parts.hpp"
#include "position_editor.hpp"
#include "tutor/moves.hpp"

// The cursor and the index of a click are both slot numbers.

namespace slidestop::slide5::ui {
namespace {

using controller::Key;
using controller::MoveInput;

int slot_of(Key digit) { return digit == U'0' ? slot_count : static_cast<int>(digit - U'0'); }

void move_cursor(MoveInput& input, Key key) {
  // Up and down follow the edge of the diamond, which climbs on the left and falls on the right.
  const bool is_vertical = key == controller::key::up || key == controller::key::down;
  const int step =
      controller::direction_of(key) * (is_vertical && is_left(input.cursor()) ? -1 : 1);
  input.set_cursor(1 + controller::cycled(input.cursor() - 1, step, slot_count));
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

  controller::Bindings bindings(MoveInput& input) const override {
    return {
        {controller::arrow_keys, verbatim("←→"), phrase("slot"), phrase("choose a slot"),
         [&input](Key key) { move_cursor(input, key); }, true},
        {controller::confirm_keys, controller::enter_label(), phrase_in("a move", "play"),
         phrase("put a chip in that slot"), [&input](Key) { input.choose(Move{input.cursor()}); }},
        {U"1234567890",
         phrase("1 to 0"),
         {},
         phrase("choose a slot by its number; 0 is slot 10"),
         [&input](Key digit) { input.set_cursor(slot_of(digit)); },
         true}};
  }

  std::optional<int> cursor_of_digit(Key digit) const override { return slot_of(digit); }

  void pick(MoveInput& input, int index) const override {
    if (index == input.cursor()) return input.choose(Move{index});
    if (index >= 1 && index <= slot_count) input.set_cursor(index);
  }

  controller::Milliseconds duration(const Position& before, const Action& action) const override {
    const bool drops = state_of(before).push(move_of(action))->dropped.has_value();
    return sliding_time + (drops ? rolling_time : 0);
  }

  bool lingers(const Position& /*before*/, const Action& /*action*/) const override {
    return false;
  }

  std::unique_ptr<controller::PositionEditor> position_editor(
      const Position& position) const override {
    return std::make_unique<Slide5PositionEditor>(state_of(position));
  }
};

}  // namespace

const controller::Controls& controls() {
  static const Slide5Controls instance;
  return instance;
}

}  // namespace slidestop::slide5::ui
