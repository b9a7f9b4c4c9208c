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
  bool input_is_terminal = false;  ///< If not, the end of a game ends the conversation.
  bool output_is_terminal = false;
  bool begins_game = false;  ///< A game was named, but the flags have opened none.
  bool keeps_game =
      false;  ///< The flags have opened one, which `--resume` must find even unplayed.
  bool seats_profile = false;  ///< The flags have said who is playing.

  /// The file of the game with that id, or an empty text.
  std::function<std::string(std::uint64_t)> path_of{};
};

/// The line-by-line front end. It tells what the app's layers hold, and turns typed lines into
/// commands. It does no input or output.
class Conversation {
 public:
  /// The app has begun.
  Conversation(app::App& app, Options options);
  Conversation(const Conversation&) = delete;
  Conversation& operator=(const Conversation&) = delete;
  ~Conversation();

  /// Catches up with the app, lets computers that are ready move, and returns what is to be
  /// printed. Call it after every change. It never waits.
  std::string speak();

  /// A question has been put, and `hear` may have its answer.
  bool wants_line() const { return asked_ && !done_ && !pending_line_; }
  void hear(const InputLine& line);

  /// What a script is waiting for from far away. Someone at a terminal may type at any time.
  app::WaitReason script_wait_reason() const;

  /// Ends it, as at the end of input or on a signal, and returns the last words.
  std::string farewell();

  bool is_done() const { return done_; }

  /// For the program to exit with: 1 if a computer's failure has ended a script's game.
  int status() const { return status_; }

 private:
  void update();
  void begin_game();
  Dialogue& dialogue_for(app::Layer& layer);
  std::optional<int> script_exit_status();
  bool must_wait(const InputLine& line);
  void ask(Dialogue& dialogue);
  void finish();
  void say_where_saved(const Record& record);
  bool echoes() const { return options_.input_is_terminal && options_.output_is_terminal; }

  app::App& app_;
  Options options_;
  std::unique_ptr<Output> output_;
  std::map<int, std::unique_ptr<Dialogue>> dialogues_;  ///< By their layers' ids.
  Phrase saving_problem_;                               ///< As it was last told.
  std::optional<InputLine> pending_line_;               ///< It is the answer to the next question.
  int asked_layer_ = 0;                                 ///< Where the last question came from.
  int asked_screen_ = 0;
  app::WaitReason wait_reason_ = app::WaitReason::none;
  bool asked_ = false;
  bool is_mid_line_ = false;  ///< The cursor waits after the question.
  bool done_ = false;
  int status_ = 0;
};

}  // namespace slidestop::plain
