#pragma once

#include <string>
#include <vector>

#include "plain/conversation.hpp"

namespace slidestop::plain {

/// Collects the text to print, translated into the player's language.
class Output {
 public:
  Output(app::App& app, const Options& options) : app_(app), options_(options) {}

  app::App& app() const { return app_; }
  const GamePrompts& prompts(Game game) const { return app_.module_of(game).prompts; }
  const app::Narrator& narrator(Game game) const { return app_.module_of(game).narrator; }

  /// If false, the player may be using a screen reader, so print only sentences, and few of them.
  bool has_pictures() const { return app_.preferences().settings().picture; }

  /// True if input comes from a script, which cannot react to prompts.
  bool is_scripted() const { return options_.is_scripted(); }

  /// Each phrase is printed on its own line. An empty phrase prints nothing.
  void say(const Phrase& text) { add_line(text, 0); }
  void say(const Lines& lines);
  void say_item(const Phrase& text) { add_line(text, 2); }
  void say(const Error& error) { say(as_sentence(error.why())); }
  void print(const std::vector<std::string>& lines);

  /// Prints an empty line, only if pictures are on.
  void blank_line();

  /// Prints the board's picture and the standing, only if pictures are on.
  void draw(const Position& position, const std::vector<Seat>& seats);

  /// Prints the whole board in sentences.
  void describe(const Position& position, const std::vector<Seat>& seats);

  /// Calls `draw` if pictures are on, and otherwise `describe`.
  void show(const Position& position, const std::vector<Seat>& seats);

  /// Prints a job's progress, if it has advanced and nothing has been printed for a while.
  void say_progress(double progress, int& printed_percent);

  /// With `stays_on_line`, the prompt ends without a newline, so the answer is typed beside it.
  void ask(const Phrase& question, bool stays_on_line);

  bool is_empty() const { return text_.empty(); }
  std::string take();

 private:
  void add_line(const Phrase& text, int indent);

  app::App& app_;
  const Options& options_;
  std::string text_;
  std::int64_t last_output_at_ = 0;  ///< In seconds since 1970.
};

}  // namespace slidestop::plain
