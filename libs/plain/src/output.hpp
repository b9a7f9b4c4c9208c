#pragma once

#include <string>
#include <vector>

#include "plain/conversation.hpp"

namespace slidestop::plain {

/// Gathers what is to be printed, in the player's language.
class Output {
 public:
  Output(app::App& app, const Options& options) : app_(app), options_(options) {}

  app::App& app() const { return app_; }
  const GamePrompts& prompts(Game game) const { return app_.module_of(game).prompts; }
  const app::Narrator& narrator(Game game) const { return app_.module_of(game).narrator; }

  /// If not, someone may be listening to it all, so there are only sentences, and few of them.
  bool has_pictures() const { return app_.preferences().settings().picture; }

  /// The lines come from a script, which cannot see what it is being asked.
  bool is_scripted() const { return !options_.input_is_terminal; }

  /// A line each. Empty phrases say nothing.
  void say(const Phrase& text) { add_line(text, 0); }
  void say(const Lines& lines);
  void say_item(const Phrase& text) { add_line(text, 2); }
  void say(const Error& error) { say(as_sentence(error.why())); }
  void print(const std::vector<std::string>& lines);

  /// An empty line, for those who can see it.
  void blank_line();

  /// The picture, where there are pictures, and who has what.
  void draw(const Position& position, const std::vector<Seat>& seats);

  /// The whole board in sentences.
  void describe(const Position& position, const std::vector<Seat>& seats);

  /// The one or the other.
  void show(const Position& position, const std::vector<Seat>& seats);

  /// Says how far a job has come, if that has grown and the player has been waiting in silence.
  void say_progress(double progress, int& printed_percent);

  /// With `stays_on_line`, the answer is typed beside it.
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
