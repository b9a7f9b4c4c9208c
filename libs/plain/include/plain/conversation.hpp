#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/core/app.hpp"
#include "base/line_buffer.hpp"
#include "plain/prompts.hpp"

namespace slidestop::plain {

class Dialogue;
class Output;

struct Options {
  bool input_is_terminal = false;  ///< If false, the conversation ends when a game ends.
  bool output_is_terminal = false;
  bool is_ssh_guest = false;  ///< A person types, although `ssh -T` gives them no terminal.
  bool begins_game = false;   ///< Start a game: one was named, but the flags did not open one.
  bool saves_initial_game =
      false;  ///< Save the game that the flags opened, so `--resume` finds it unplayed.
  bool seats_profile = false;  ///< The flags chose the profile.

  /// Returns the file of the game with that id, or an empty string.
  std::function<std::string(std::uint64_t)> path_of{};

  bool is_scripted() const { return !input_is_terminal && !is_ssh_guest; }
};

/// The plain, line-by-line front end. It turns the app's layers into text, and typed lines into
/// commands. It does no I/O.
class Conversation {
 public:
  /// Call `App::begin` first.
  Conversation(app::App& app, Options options);
  Conversation(const Conversation&) = delete;
  Conversation& operator=(const Conversation&) = delete;
  ~Conversation();

  /// Processes changes to the app, lets any ready computer move, and returns the text to print.
  /// Call it after every change. It never blocks.
  std::string take_output();

  /// True when a prompt has been printed, so a line may be passed to `handle_line`.
  bool wants_line() const { return asked_ && !done_ && !pending_line_; }
  void handle_line(const InputLine& line);

  /// What a script is waiting for from the network. Always `none` if the input is a terminal.
  app::WaitReason script_wait_reason() const;

  /// At the end of input, opens a record that had no `end`. False if there is none.
  bool finish_record();

  /// Ends the conversation, at end of input or on a signal, and returns the final text to print.
  std::string shut_down();

  bool is_done() const { return done_; }

  /// The exit status: 1 if a failure, such as a computer's, ended a script's game.
  int status() const { return status_; }

 private:
  void update();
  void begin_game();
  Dialogue& dialogue_for(app::Layer& layer);
  std::optional<int> script_exit_status();
  bool must_wait(const InputLine& line);
  void ask(Dialogue& dialogue);
  bool collects(const InputLine& line);
  void finish();
  void say_where_saved(const Record& record);
  bool echoes() const { return options_.input_is_terminal && options_.output_is_terminal; }

  app::App& app_;
  Options options_;
  std::unique_ptr<Output> output_;
  std::map<int, std::unique_ptr<Dialogue>> dialogues_;  ///< By layer id.
  Phrase saving_problem_;                               ///< The last one printed.
  std::optional<InputLine> pending_line_;               ///< The answer to the next prompt.
  std::optional<std::string> record_text_;  ///< A record that is still arriving, line by line.
  int asked_layer_ = 0;                     ///< The source of the last prompt.
  int asked_screen_ = 0;
  app::WaitReason wait_reason_ = app::WaitReason::none;
  bool asked_ = false;
  bool is_mid_line_ = false;  ///< The cursor is still on the prompt's line.
  bool done_ = false;
  int status_ = 0;
};

}  // namespace slidestop::plain
