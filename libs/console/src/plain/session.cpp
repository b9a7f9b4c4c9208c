#include "plain/session.hpp"

#include <fmt/format.h>

#include "plain/boards.hpp"
#include "rules/cantstop/pairing.hpp"
#include "rules/narration.hpp"

namespace slidestop::console {
namespace {

/// Why each pairing fails, if the action is a roll that busts.
std::string bust_reasons(const Position& before, const Action& action) {
  if (!is_roll(action)) return "";
  const auto& roll = std::get<cantstop::Roll>(std::get<cantstop::Action>(action));
  std::string text = "No pairing can be played.";
  for (const auto& pairing : pairings(std::get<cantstop::State>(before).board(), *roll.dice)) {
    if (pairing.play()) return "";
    text += fmt::format("\n  {} and {}: {}.", pairing.sums[0], pairing.sums[1], why_not(pairing));
  }
  return text;
}

}  // namespace

Session::Session(Dialogue& dialogue, storage::OpenGame game, const storage::Folders& folders)
    : dialogue_(dialogue),
      record_(std::move(game.record)),
      slot_(std::move(game.slot)),
      settings_file_(folders, record_.history.game()),
      engine_(make_engine(record_.history.game(), folders.cache)) {
  const auto loaded = settings_file_.load();
  settings_ = loaded.value;
  if (loaded.problem)
    dialogue_.say("Some settings were not read: " + loaded.problem->message + '.');
}

std::filesystem::path Session::saved_in() const { return saved_ ? slot_.path() : ""; }

void Session::show_board() const {
  dialogue_.say('\n' + std::visit([&](const auto& state) { return board_picture(state, names()); },
                                  position()));
}

Result<> Session::take_and_tell(const Action& action) {
  const Position before = position();
  if (auto taken = record_.take(action); !taken) return taken;
  // Saved before it is told: dice that a player has seen are never lost.
  save();
  const Action& with_dice = record_.history.actions().back();
  dialogue_.say(narrate(before, with_dice, names()));
  dialogue_.say(bust_reasons(before, with_dice));
  return {};
}

Result<> Session::take(const Action& action) {
  auto taken = take_and_tell(action);
  if (taken) undone_.clear();
  return taken;
}

void Session::undo() {
  const History& history = record_.history;
  const auto target = record_.before_last_choice_of_person();
  if (!target) return dialogue_.say("There is nothing to undo.");
  if (record_.has_roll_after(*target) && !record_.practice &&
      !dialogue_.confirm("Going back past a roll makes this a practice game, which does not count "
                         "in the statistics. Go back?")) {
    return;
  }
  undone_.insert(undone_.end(), history.actions().rbegin(), history.actions().rend() - *target);
  record_.go_back_to(*target);
  save();
  dialogue_.say(fmt::format("Took back {}'s choice: {}.", mover(), choice_words(undone_.back())));
}

void Session::redo() {
  if (undone_.empty()) return dialogue_.say("There is nothing to redo.");
  do {
    if (!take_and_tell(undone_.back())) return;
    undone_.pop_back();
  } while (!undone_.empty() && record_.seat_to_move().computer);
}

void Session::call_draw() {
  record_.drawn = true;
  save();
}

void Session::note_tip() {
  record_.note_tip();
  save();
}

void Session::replace_level(Level old_level, Level new_level) {
  slidestop::replace_level(record_.seats, old_level, new_level);
}

void Session::toggle(bool storage::Settings::*setting, std::string_view name) {
  settings_.*setting = !(settings_.*setting);
  dialogue_.say(fmt::format("Turned {} {}.", name, settings_.*setting ? "on" : "off"));
  if (const auto kept = settings_file_.save(settings_); !kept) {
    dialogue_.say("That is for this game only: " + kept.error().message + '.');
  }
}

void Session::save() {
  const auto saved = slot_.save(record_);
  saved_ = static_cast<bool>(saved);
  if (saved || std::exchange(warned_, true)) return;
  dialogue_.say(fmt::format("Warning: this game cannot be saved ({}). You can still play.",
                            saved.error().message));
}

}  // namespace slidestop::console
