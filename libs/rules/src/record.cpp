#include "rules/record.hpp"

#include <algorithm>

#include "base/random.hpp"

namespace slidestop {

bool Record::has_person() const { return std::ranges::any_of(seats, &Seat::is_person); }

bool Record::had_stand_in(int player) const {
  return std::ranges::any_of(stand_in_actions, [&](int index) {
    return index < history.size() && player_to_move(history.positions()[index]) == player;
  });
}

bool Record::owes_result_to_stand_in() const {
  if (stand_in_actions.empty() || !is_finished()) return false;
  const std::optional<int> player = winning_player();
  return !player || had_stand_in(*player);
}

Result<> Record::take(const Action& action) {
  if (drawn || conceded) return game_is_over();
  auto taken = history.push(lacks_dice(action) ? nth_roll_of(seed, history.rolls()) : action);
  if (taken && !has_person()) drawn = is_drawn_by_rule(history);
  return taken;
}

void Record::go_back_to(int actions) {
  practice = practice || has_roll_after(actions);
  drawn = conceded = false;
  ended = 0;
  forfeits.clear();
  conceder.reset();
  history.truncate(actions);
  std::erase_if(stand_in_actions, [actions](int index) { return index >= actions; });
  // A tip still counts after its move is taken back.
  for (int& tip : tips) tip = std::min(tip, history.size());
}

std::optional<int> Record::before_last_choice_of_person() const {
  for (int index = history.size() - 1; index >= 0; --index) {
    if (seats.at(player_to_move(history.positions()[index])).is_person()) return index;
  }
  return std::nullopt;
}

bool Record::has_roll_after(int actions) const {
  const auto& all = history.actions();
  return std::any_of(all.begin() + std::clamp(actions, 0, history.size()), all.end(), is_roll);
}

void Record::note_tip() {
  if (tips.empty() || tips.back() != history.size()) tips.push_back(history.size());
}

std::uint64_t Record::computer_seed() const {
  // Rolls use the generator's streams from 0 up, so these seeds use them from the top down.
  // Dropping half of the bits stops a computer from recovering the dice seed.
  return Random(seed, ~static_cast<std::uint64_t>(history.size())).next() >> 32;
}

std::optional<int> Record::winning_player() const {
  const Position& last = history.current();
  if (!conceded) return winner(last);
  for (int player = 0; player < player_count(last); ++player) {
    if (player != conceder.value_or(player_to_move(last)) && !has_resigned(last, player))
      return player;
  }
  return std::nullopt;
}

}  // namespace slidestop
