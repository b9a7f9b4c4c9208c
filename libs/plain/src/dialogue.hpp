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

/// A line that was typed, without the blanks around it.
struct TypedLine {
  TypedLine(std::string_view line, const i18n::Language& language);

  std::string text;
  std::string word;  ///< In lower case, with the Latin letters that are on its keys.
  char32_t answer;   ///< 'y' or 'n', if it says yes or no in English or the player's language.

  bool is_key(char32_t key) const { return key != 0 && word == std::string(1, char(key)); }
  bool is_yes() const { return answer == U'y'; }
  bool is_no() const { return answer == U'n'; }

  /// From 0, if it is the number of one of so many items.
  std::optional<int> item_among(std::size_t count) const;
};

/// The part of the conversation that is about one layer. It remembers what it has said.
class Dialogue {
 public:
  explicit Dialogue(Output& output) : output_(output) {}
  Dialogue(const Dialogue&) = delete;
  Dialogue& operator=(const Dialogue&) = delete;
  virtual ~Dialogue();

  /// Tells what has happened, whether or not the layer is on top.
  virtual void update() {}

  /// Does what needs no player, and says whether there was anything.
  virtual bool advance() { return false; }

  /// The status with which a script ends here, if it does.
  virtual std::optional<int> exit_status() const { return std::nullopt; }

  /// Says whatever is new to the player, and returns the question.
  virtual Phrase ask() = 0;

  /// Makes everything new again.
  virtual void reset() {}

  /// Obeys a line that is an answer or one of the words, or says what is wrong with it.
  void handle_line(const TypedLine& typed);

  /// Empty if the line is none of the words.
  app::AppTask find_command(const TypedLine& typed);

 protected:
  /// The error is told only if the line is none of the words either.
  virtual Result<> answer(const TypedLine& typed) = 0;

  /// Its own words, which come before the app's.
  virtual app::Shortcuts own_commands() { return {}; }
  virtual void help() {}

  /// Whether its help says what each of the words that work everywhere does, or only names them.
  virtual bool explains_navigation() const { return false; }

  app::Shortcuts all_commands();
  Output& output() const { return output_; }
  app::App& app() const { return output_.app(); }

  /// For "board 3" or "lane 3": describes that part. False if the line asks for no such thing.
  bool describes_part(const TypedLine& typed, const Position& position,
                      const PlayerNames& names) const;

  /// The words `board` and `position`.
  app::Shortcuts board_commands(const Position& position, const std::vector<Seat>& seats) const;

 private:
  void list_commands();

  Output& output_;
};

Error not_an_answer(const TypedLine& typed);

/// Empty in a household of one.
Phrase profile_notice(const app::App& app);

Phrase yes_or_no_question(const Phrase& title, const Phrase& text);
Phrase numbered(std::size_t index, const Phrase& item);

std::unique_ptr<Dialogue> make_dialogue(Output& output, app::MenuLayer& layer);
std::unique_ptr<Dialogue> make_dialogue(Output& output, app::PageLayer& page);
std::unique_ptr<Dialogue> make_dialogue(Output& output, app::TextEntry& entry);
std::unique_ptr<Dialogue> make_dialogue(Output& output, app::ReplayLayer& replay);
std::unique_ptr<Dialogue> make_dialogue(Output& output, app::EditorLayer& editor);

/// An empty one says nothing.
void say_heading(Output& output, const Phrase& heading);
void say_blocks(Output& output, const std::vector<app::Block>& blocks);

}  // namespace slidestop::plain
