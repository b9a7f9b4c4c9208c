#include "parts.hpp"
#include "position_editor.hpp"
#include "timing.hpp"
#include "tutor/turn_text.hpp"

namespace slidestop::cantstop::ui {
namespace {

using controller::Bindings;
using controller::Key;
using controller::MoveInput;

/// Shows a hint with the reason if the offer cannot be taken.
bool can_take(MoveInput& input, int index) {
  const State& state = state_of(input.position());
  const std::vector<Offer> offers = offers_of(state);
  if (index < 0 || index >= std::ssize(offers)) {
    input.hint(offers.size() == 1 ? phrase("There is only one climb.")
                                  : phrase("There is no such choice. Choose from 1 to {last}.",
                                           {{"last", offers.size()}}));
    return false;
  }
  if (offers[index].action) return true;
  input.hint(why_not_stop(state));
  return false;
}

void take_offer(MoveInput& input, int index) {
  if (!can_take(input, index)) return;
  if (!is_between_turns(input.position())) input.set_cursor(index);
  input.choose(*offers_of(state_of(input.position()))[index].action);
}

void show_offer(MoveInput& input, int index) {
  if (can_take(input, index)) input.set_cursor(index);
}

void move_cursor(MoveInput& input, Key key) {
  const State& state = state_of(input.position());
  // Before the first roll there is no button for stopping.
  if (is_between_turns(input.position())) return input.set_cursor(roll_offer);
  const std::vector<Offer> offers = offers_of(state);
  int index = input.cursor();
  do {
    index =
        controller::cycled(index, controller::direction_of(key), static_cast<int>(offers.size()));
  } while (!offers[index].action);
  input.set_cursor(index);
}

void go_bust(MoveInput& input) {
  const auto roll = busting_roll(input.position());
  roll ? input.choose(*roll) : input.hint(phrase("You cannot bust."));
}

class CantStopControls final : public controller::Controls {
 public:
  int first_cursor(const Position& position, int /*before*/) const override {
    const State& state = state_of(position);
    const Board& board = state.board();
    // Otherwise a child who presses only Enter would roll every column away.
    const bool risks_top = !state.dice() && !state.forced_column() && board.free_towers() == 0 &&
                           !board.topped_columns().empty();
    if (risks_top || stopping_wins(state)) return stop_offer;
    const std::vector<Offer> offers = offers_of(state);
    const auto wins = [&](const Offer& offer) {
      const auto play = offer.pairing ? offer.pairing->play() : std::nullopt;
      return play && result_of(state, *play) == PlayResult::game;
    };
    auto first = std::ranges::find_if(offers, wins);
    return first == offers.end() ? 0 : static_cast<int>(first - offers.begin());
  }

  int cursor_of(const Position& position, const slidestop::Action& action) const override {
    return offer_index(state_of(position), action_of(action)).value_or(first_cursor(position, -1));
  }

  Bindings bindings(MoveInput& input) const override {
    const auto confirm = [&input](Key) { take_offer(input, input.cursor()); };
    const auto on_arrow = [&input](Key key) { move_cursor(input, key); };
    const Phrase choose = phrase_in("key bar", "choose");
    if (state_of(input.position()).dice()) {
      const Phrase climb = phrase_in("key bar", "climb");
      return {{controller::arrow_keys, verbatim("↑↓"), choose, phrase("choose a pairing"), on_arrow,
               true},
              {controller::confirm_keys, controller::enter_label(), climb, climb, confirm},
              {U"123456",
               phrase("1 to 6"),
               {},
               phrase("choose a pairing by its number"),
               [&input](Key digit) { show_offer(input, static_cast<int>(digit - U'1')); }}};
    }
    const Phrase stop = phrase_in("key bar", "stop");
    const bool can_keep_steps = !is_between_turns(input.position());
    const bool is_on_stop = input.cursor() == stop_offer;
    const Phrase chosen = is_on_stop ? stop : phrase_in("key bar", "roll");
    Bindings all{
        {controller::confirm_keys, controller::enter_label(), chosen, chosen, confirm},
        {U"s", verbatim("S"),
         is_on_stop || !can_keep_steps || state_of(input.position()).forced_column() ? Phrase{}
                                                                                     : stop,
         phrase("stop and keep your steps"), [&input](Key) { take_offer(input, stop_offer); }},
        {controller::arrow_keys, verbatim("←→"), can_keep_steps ? choose : Phrase(),
         phrase("choose roll or stop"), on_arrow, true}};
    if (input.types_dice()) {
      all.push_back({U"b", verbatim("B"),
                     busting_roll(input.position()) ? phrase_in("key bar", "bust") : Phrase(),
                     phrase("go bust, without typing the dice"),
                     [&input](Key) { go_bust(input); }});
    }
    return all;
  }

  void pick(MoveInput& input, int index) const override {
    // One click rolls or stops. A pairing is previewed first, by hovering or by a click.
    const bool is_shown = !state_of(input.position()).dice() || index == input.cursor();
    is_shown ? take_offer(input, index) : show_offer(input, index);
  }

  controller::Milliseconds duration(const Position& before,
                                    const slidestop::Action& action) const override {
    return duration_of(state_of(before), action_of(action));
  }

  bool lingers(const Position& before, const slidestop::Action& action) const override {
    return is_bust(state_of(before), action_of(action));
  }

  std::unique_ptr<controller::PositionEditor> position_editor(
      const Position& position) const override {
    return std::make_unique<CantStopPositionEditor>(state_of(position).setup());
  }
};

}  // namespace

const controller::Controls& controls() {
  static const CantStopControls instance;
  return instance;
}

}  // namespace slidestop::cantstop::ui
