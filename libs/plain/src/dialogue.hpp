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
struct Typed {
  Typed(std::string_view line, const i18n::Language& language);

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
class Talk {
 public:
  explicit Talk(Voice& voice) : voice_(voice) {}
  Talk(const Talk&) = delete;
  Talk& operator=(const Talk&) = delete;
  virtual ~Talk();

  /// Tells what has happened, whether or not the layer is on top.
  virtual void catch_up() {}

  /// Does what needs no player, and says whether there was anything.
  virtual bool carry_on() { return false; }

  /// The status with which a script ends here, if it does.
  virtual std::optional<int> ending() const { return std::nullopt; }

  /// Says whatever is new to the player, and returns the question.
  virtual Phrase ask() = 0;

  /// Makes everything new again.
  virtual void forget() {}

  /// Obeys a line that is an answer or one of the words, or says what is wrong with it.
  void hear(const Typed& typed);

  /// Empty if the line is none of the words.
  app::Deed word_for(const Typed& typed);

 protected:
  /// The error is told only if the line is none of the words either.
  virtual Result<> answer(const Typed& typed) = 0;

  /// Its own words, which come before the app's.
  virtual app::Shortcuts own_words() { return {}; }
  virtual void help() {}

  /// Whether its help says what each of the words that work everywhere does, or only names them.
  virtual bool explains_places() const { return false; }

  app::Shortcuts all_words();
  Voice& voice() const { return voice_; }
  app::App& app() const { return voice_.app(); }

  /// For "board 3" or "lane 3": describes that part. False if the line asks for no such thing.
  bool describes_part(const Typed& typed, const Position& position, const Cast& cast) const;

  /// The words `board` and `position`.
  app::Shortcuts board_words(const Position& position, const std::vector<Seat>& seats) const;

 private:
  void list_words();

  Voice& voice_;
};

Error not_an_answer(const Typed& typed);

/// Empty in a household of one.
Phrase whose_profile(const app::App& app);

Phrase yes_or_no_question(const Phrase& title, const Phrase& text);
Phrase numbered(std::size_t index, const Phrase& item);

std::unique_ptr<Talk> talk_about(Voice& voice, app::MenuLayer& layer);
std::unique_ptr<Talk> talk_about(Voice& voice, app::Page& page);
std::unique_ptr<Talk> talk_about(Voice& voice, app::Entry& entry);
std::unique_ptr<Talk> talk_about(Voice& voice, app::Replay& replay);
std::unique_ptr<Talk> talk_about(Voice& voice, app::Editor& editor);

/// An empty one says nothing.
void say_heading(Voice& voice, const Phrase& heading);
void read_out(Voice& voice, const std::vector<app::Block>& blocks);

}  // namespace slidestop::plain
