#include "position_editor.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "rules/cantstop/notation.hpp"
#include "rules/seat.hpp"

namespace slidestop::cantstop::ui {
namespace {

using controller::cycled;
using controller::Key;

constexpr int die_faces = 6;
constexpr int variant_count = 3;

void add_to_list(std::string& list, const std::string& item) {
  list += (list.empty() ? "" : ",") + item;
}

}  // namespace

int CantStopPositionEditor::square() const {
  const int index = column_ - first_column;
  return piece_ == tower_piece ? setup_.towers[index] : setup_.markers[index][piece_];
}

// The setup may be illegal, so there may be no `State` to pass to `to_string`.
std::string CantStopPositionEditor::notation() const {
  std::string text;
  std::string resigned;
  for (int player = 0; player < setup_.players; ++player) {
    std::string row;
    for (const auto& markers : setup_.markers) add_to_list(row, fmt::to_string(markers[player]));
    text += (player == 0 ? "" : "/") + row;
    if (setup_.resigned[player]) add_to_list(resigned, fmt::to_string(player + 1));
  }
  std::string towers;
  for (int number = first_column; number <= last_column; ++number) {
    const int tower = setup_.towers[number - first_column];
    if (tower != 0) add_to_list(towers, fmt::format("{}:{}", number, tower));
  }
  text += fmt::format(" turn={}", setup_.turn + 1);
  if (!towers.empty()) text += " towers=" + towers;
  if (setup_.dice) text += " dice=" + to_string(*setup_.dice);
  if (setup_.goal != standard_goal) text += fmt::format(" goal={}", setup_.goal);
  if (setup_.variant != Variant::standard)
    text += fmt::format(" variant={}", name_of(setup_.variant));
  if (!resigned.empty()) text += " resigned=" + resigned;
  return text;
}

controller::Bindings CantStopPositionEditor::bindings() {
  namespace key = controller::key;
  using controller::direction_of;
  const auto letter = [this](char capital, const Phrase& meaning, Target target) {
    return controller::Binding{{static_cast<Key>(capital - 'A' + 'a')},
                               verbatim({&capital, 1}),
                               {},
                               meaning,
                               [this, target](Key) { change(target); }};
  };
  return {
      {{key::right, key::left},
       verbatim("←→"),
       phrase_in("key bar", "column"),
       phrase("go to another column"),
       [this](Key pressed) {
         column_ =
             first_column + cycled(column_ - first_column, direction_of(pressed), column_count);
       },
       true},
      {{key::up, key::down},
       verbatim("↑↓"),
       phrase_in("key bar", "move"),
       phrase("move the piece up or down"),
       [this](Key pressed) { move_piece(pressed == key::up ? 1 : -1); },
       true},
      {{key::tab, key::back_tab, U' '},
       phrase_in("a key", "Tab"),
       phrase_in("key bar", "piece"),
       phrase("take another player's marker, or a tower"),
       [this](Key pressed) { hold_next_piece(pressed == key::back_tab ? -1 : 1); }},
      {U"123456",
       phrase("1 to 6"),
       {},
       phrase("type the four dice"),
       [this](Key digit) { type_die(static_cast<int>(digit - U'0')); }},
      {{U'0', key::backspace},
       verbatim("0"),
       {},
       phrase("take the dice away"),
       [this](Key) { change(Target::no_dice); }},
      letter('N', phrase("change the number of players"), Target::players),
      letter('T', phrase("change whose turn it is"), Target::turn),
      letter('G', phrase("change how many columns win"), Target::goal),
      letter('V', phrase("change the rules: standard, jump or forced"), Target::variant),
      {{key::erase}, phrase_in("a key", "Delete"), {}, phrase("clear the mountain"), [this](Key) {
         setup_ = {setup_.players, setup_.goal, setup_.variant, setup_.turn};
         next_die_ = 0;
       }}};
}

void CantStopPositionEditor::pick(int index) {
  if (index < 0 || index > pick_of(Target::variant)) return;
  const int row = index / picks_per_row;
  const int number = index % picks_per_row;
  if (row < column_count) {
    column_ = first_column + row;
    return place(number == square() ? 0 : number);
  }
  const auto target = static_cast<Target>(row - column_count);
  if (target == Target::piece && (number < setup_.players || number == tower_piece))
    piece_ = number;
  if (target == Target::die) cycle_die(number);
  change(target);
}

Phrase CantStopPositionEditor::guidance() const {
  return describe_held_piece() + phrase("Use the arrows, or click a square.") +
         phrase("Type 1 to 6 for the dice.");
}

Phrase CantStopPositionEditor::describe_held_piece() const {
  if (piece_ == tower_piece) {
    return square() == 0 ? phrase("Column {column} has no tower.", {{"column", column_}})
                         : phrase("The tower in column {column} is on square {square}.",
                                  {{"column", column_}, {"square", square()}});
  }
  const Phrase name = shown_name(default_color(Game::cantstop, piece_));
  return square() == 0 ? phrase("{name} has no marker in column {column}.",
                                {{"name", name}, {"column", column_}})
                       : phrase("{name} is on square {square} of column {column}.",
                                {{"name", name}, {"square", square()}, {"column", column_}});
}

void CantStopPositionEditor::place(int square) {
  const int index = column_ - first_column;
  square = std::clamp(square, 0, column_length(column_));
  if (piece_ == tower_piece) {
    setup_.towers[index] = square;
    return;
  }
  setup_.markers[index][piece_] = square;
  // Moving a resigned player's marker brings that player back.
  setup_.resigned[piece_] = false;
}

void CantStopPositionEditor::move_piece(int step) {
  if (piece_ != tower_piece) return place(square() + step);
  // A tower is always above its player's marker, so skip the squares up to the marker.
  const int marker = setup_.markers[column_ - first_column][setup_.turn];
  const int wanted = std::max(square(), marker) + step;
  place(wanted > marker ? wanted : 0);
}

void CantStopPositionEditor::hold_next_piece(int step) {
  const int next = cycled(std::min(piece_, setup_.players), step, setup_.players + 1);
  piece_ = next == setup_.players ? tower_piece : next;
}

void CantStopPositionEditor::type_die(int face) {
  if (!setup_.dice) setup_.dice = Dice{1, 1, 1, 1};
  setup_.dice->at(next_die_) = static_cast<std::uint8_t>(face);
  next_die_ = cycled(next_die_, 1, std::tuple_size_v<Dice>);
}

void CantStopPositionEditor::cycle_die(int die) {
  if (die >= std::ssize(Dice{})) return;
  next_die_ = die;
  type_die(setup_.dice ? setup_.dice->at(die) % die_faces + 1 : 1);
  next_die_ = 0;
}

/// Removed players keep their markers, so that cycling through the player counts loses nothing.
void CantStopPositionEditor::change_players() {
  setup_.players = setup_.players % max_players + 1;
  if (setup_.turn >= setup_.players) setup_.turn = 0;
  if (piece_ != tower_piece && piece_ >= setup_.players) piece_ = 0;
  setup_.goal = std::min(setup_.goal, highest_goal(setup_.players));
}

void CantStopPositionEditor::change(Target target) {
  switch (target) {
    case Target::piece:
    case Target::die: break;
    case Target::no_dice:
      setup_.dice.reset();
      next_die_ = 0;
      break;
    case Target::players: change_players(); break;
    case Target::turn: setup_.turn = cycled(setup_.turn, 1, setup_.players); break;
    case Target::goal: setup_.goal = setup_.goal % highest_goal(setup_.players) + 1; break;
    case Target::variant:
      setup_.variant =
          static_cast<Variant>(cycled(static_cast<int>(setup_.variant), 1, variant_count));
      break;
  }
}

}  // namespace slidestop::cantstop::ui
