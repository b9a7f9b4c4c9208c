#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/engine.hpp"
#include "plain/dialogue.hpp"
#include "storage/archive.hpp"
#include "storage/settings.hpp"

namespace slidestop::console {

/// A plain game in progress. Every change to its record is told to the players and saved.
class Session {
 public:
  Session(Dialogue& dialogue, storage::OpenGame game, const storage::Folders& folders);

  Dialogue& dialogue() const { return dialogue_; }
  Engine& engine() const { return *engine_; }
  const storage::Settings& settings() const { return settings_; }
  const Record& record() const { return record_; }
  const Position& position() const { return record_.history.current(); }
  Game game() const { return record_.history.game(); }
  std::vector<std::string> names() const { return names_of(record_.seats); }
  const std::string& mover() const { return record_.seat_to_move().name; }

  /// Empty unless the game as it stands is in a file.
  std::filesystem::path saved_in() const;

  void show_board() const;

  /// An action that the rules forbid changes nothing.
  Result<> take(const Action& action);

  /// To the last choice that a person made; past a roll it asks first.
  void undo();
  void redo();

  void call_draw();
  void note_tip();
  void replace_level(Level old_level, Level new_level);
  void toggle(bool storage::Settings::*setting, std::string_view name);

  /// Warns the first time that it fails.
  void save();

 private:
  Result<> take_and_tell(const Action& action);

  Dialogue& dialogue_;
  Record record_;
  storage::SaveSlot slot_;
  storage::SettingsFile settings_file_;
  storage::Settings settings_;
  std::unique_ptr<Engine> engine_;
  std::vector<Action> undone_;  ///< The next to redo is the last.
  bool saved_ = false;
  bool warned_ = false;
};

}  // namespace slidestop::console
