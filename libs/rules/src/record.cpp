#include "rules/record.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "rules/random.hpp"
#include "rules/text.hpp"

namespace slidestop {

bool Record::has_person() const {
  return std::ranges::any_of(seats, [](const Seat& seat) { return !seat.computer; });
}

Result<> Record::take(const Action& action) {
  if (drawn) return Error{ErrorKind::out_of_order, "the game is over"};
  const bool needs_dice = action == Action{cantstop::Roll{}};
  auto taken = history.push(
      needs_dice ? Action{cantstop::Roll{cantstop::nth_roll(seed, history.rolls())}} : action);
  if (taken && !has_person()) drawn = is_drawn_by_rule(history);
  return taken;
}

void Record::go_back_to(int actions) {
  practice = practice || has_roll_after(actions);
  drawn = false;
  history.truncate(actions);
  // A tip that was seen stays seen, even if its move is taken back.
  for (int& tip : tips) tip = std::min(tip, history.size());
}

std::optional<int> Record::before_last_choice_of_person() const {
  for (int index = history.size() - 1; index >= 0; --index) {
    if (!seats.at(player_to_move(history.positions()[index])).computer) return index;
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
  // Rolls use the streams from 0 up, so these count down from the other end. Keeping half of the
  // bits means that the dice seed cannot be worked out from it.
  return Random(seed, ~static_cast<std::uint64_t>(history.size())).next() >> 32;
}

std::string Record::verdict() const {
  if (drawn) return "It is a draw";
  if (!is_finished()) return "";
  const auto player = winner(history.current());
  if (!player) return "Nobody wins";
  const std::string& name = seats.at(*player).name;
  if (seats.size() > 1) return name + " wins";
  return fmt::format("{} wins in {}", name, counted(history.turns_ended(), "turn"));
}

}  // namespace slidestop
