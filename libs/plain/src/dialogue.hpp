#pragma once

#include <memory>
#include <optional>
#include <string>

#include "app/boards/board.hpp"
#include "app/boards/editor.hpp"
#include "app/boards/replay.hpp"
#include "app/core/page.hpp"
#include "output.hpp"

namespace slidestop::plain {

/// A typed line, trimmed.
struct TypedLine {
  TypedLine(std::string_view line, const i18n::Language& language);

  std::string text;
  std::string word;  ///< In lower case, mapped to the Latin letters on the same keys.
  char32_t answer;   ///< 'y' or 'n' for yes or no, in English or the player's language.

  bool is_key(char32_t key) const { return key != 0 && word == std::string(1, char(key)); }
  bool is_yes() const { return answer == U'y'; }
  bool is_no() const { return answer == U'n'; }

  /// The zero-based index, if the line is a number from 1 to `count`.
  std::optional<int> item_among(std::size_t count) const;
};

/// Prints and prompts for one layer. It remembers what it has printed, to avoid repeating it.
class Dialogue {
 public:
  explicit Dialogue(Output& output) : output_(output) {}
  Dialogue(const Dialogue&) = delete;
  Dialogue& operator=(const Dialogue&) = delete;
  virtual ~Dialogue();

  /// Prints what has happened, whether or not the layer is on top.
  virtual void update() {}

  /// Takes any step that needs no input. Returns true if it took one.
  virtual bool advance() { return false; }

  /// The exit status, if a script should end here.
  virtual std::optional<int> exit_status() const { return std::nullopt; }

  /// Prints whatever is new, and returns the prompt.
  virtual Phrase ask() = 0;

  /// Forgets what has been printed, so that `ask` prints it all again.
  virtual void reset() {}

  /// Handles the line as an answer or as a command, or prints what is wrong with it.
  void handle_line(const TypedLine& typed);

  /// Empty if the line is not a command.
  app::AppTask find_command(const TypedLine& typed);

  /// True if the answer may be a whole record, as one line with line breaks in it.
  virtual bool takes_records() const { return false; }

 protected:
  /// Called after an answer has been refused.
  virtual void on_refused() {}

  /// Handles an answer to the prompt. The error is printed only if the line is not a command
  /// either.
  virtual Result<> answer(const TypedLine& typed) = 0;

  /// This dialogue's commands, which take precedence over the app's shortcuts.
  virtual app::Shortcuts own_commands() { return {}; }
  virtual void help() {}

  /// True if the help explains each navigation command, instead of only listing their names.
  virtual bool explains_navigation() const { return false; }

  app::Shortcuts all_commands();
  Output& output() const { return output_; }
  app::App& app() const { return output_.app(); }

  /// Handles "board 3" or "lane 3" by describing that part. Returns false for any other line.
  bool describes_part(const TypedLine& typed, const Position& position,
                      const PlayerNames& names) const;

  /// The `board` and `position` commands.
  app::Shortcuts board_commands(const Position& position, const std::vector<Seat>& seats) const;

 private:
  void list_commands();

  Output& output_;
};

Error not_an_answer(const TypedLine& typed);

/// Says which profile is current. Empty unless there are several profiles.
Phrase profile_notice(const app::App& app);

Phrase yes_or_no_question(const Phrase& title, const Phrase& text);
Phrase numbered(std::size_t index, const Phrase& item);

std::unique_ptr<Dialogue> make_dialogue(Output& output, app::MenuLayer& layer);
std::unique_ptr<Dialogue> make_dialogue(Output& output, app::PageLayer& page);
std::unique_ptr<Dialogue> make_dialogue(Output& output, app::TextEntry& entry);
std::unique_ptr<Dialogue> make_dialogue(Output& output, app::ReplayLayer& replay);
std::unique_ptr<Dialogue> make_dialogue(Output& output, app::EditorLayer& editor);

/// Prints nothing for an empty heading.
void say_heading(Output& output, const Phrase& heading);
void say_blocks(Output& output, const std::vector<app::Block>& blocks);

}  // namespace slidestop::plain
