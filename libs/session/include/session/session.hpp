#pragma once

#include <optional>
#include <vector>

#include "session/messages.hpp"
#include "session/tutor.hpp"

namespace slidestop::session {

/// What the coach has said about the position as it stands.
struct Advice {
  std::optional<Action> marked = std::nullopt;  ///< The action to highlight on the board.
  Reasons reasons{};                            ///< Their lines or columns can be highlighted.
  Study study{};
  bool shows_values = false;
};

/// A game in progress, with no I/O: commands go in, and events and requests come out. This class
/// handles turns and tips. Subclasses (a real game, a lesson, a puzzle) decide which choices are
/// accepted and what follows from them.
class Session {
 public:
  enum class Wait : std::uint8_t {
    person,    ///< A local player is to choose.
    prompt,    ///< A local player is to answer `prompt`.
    coach,     ///< The coach is working on a person's choice or tip.
    computer,  ///< A computer or a bot is thinking.
    pace,      ///< A computer has an `intent`, and waits for `proceed`.
    paused,
    others,  ///< A remote player is to choose or to answer.
    over,
  };

  Session(const Tutor& tutor, Record record);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  virtual ~Session();

  /// Call this once, before anything else.
  void begin();
  void handle(const Command& command);

  /// Delivers an engine's reply. A reply to any but the latest request is dropped.
  void receive(int id, const EngineReply& reply);

  /// Takes back a person's choice that the coach is still checking, if there is one.
  void withdraw();
  void set_paused(bool paused);

  std::vector<Event> take_events();
  std::vector<Request> take_requests();

  const Tutor& tutor() const { return tutor_; }
  const Record& record() const { return record_; }
  const Position& position() const { return record_.history.current(); }
  int mover() const { return player_to_move(position()); }
  const Advice& advice() const { return advice_; }
  const std::optional<Prompt>& prompt() const { return prompt_; }
  const EngineRequest& engine_request() const { return engine_request_; }

  /// What a computer has chosen, or the choice of a person that the coach is checking.
  const std::optional<Action>& intent() const { return intent_; }

  Wait waits_for() const;
  bool is_over() const { return completed_ || failed_ || record_.is_finished(); }

  /// A lesson, a puzzle or a second try has been done.
  bool is_completed() const { return completed_; }
  /// A wrong try has been played out, and waits to be undone.
  bool has_failed() const { return failed_; }

  virtual bool gives_tips() const { return true; }
  virtual bool shows_odds() const { return true; }

 protected:
  /// Called when a person has chosen a legal action.
  virtual void on_choice(const Command& command) = 0;

  /// Called for every command except `choose`, `tip` and `proceed`.
  virtual void on_command(const Command& command);

  /// Called with the reply to any engine request other than a move or a tip.
  virtual void on_reply(const EngineReply&) {}

  /// Called at the start, and after every action and undo.
  virtual void on_new_position() {}

  virtual void give_tip();
  virtual void on_tip_given() {}

  /// Applies an action that has passed all checks, first getting its dice if it needs them.
  virtual void commit_action(const Action& action);

  /// The action that the computer must take without asking the engine, if any.
  virtual std::optional<Action> scripted_action() const { return std::nullopt; }

  /// Whether the game is waiting on the network, regardless of whose move it is.
  virtual bool waits_for_others() const { return false; }
  virtual bool may_choose(int seat) const;

  void apply_action(const Action& action);
  void go_back_to(int actions);
  void redo();

  /// As `go_back_to`, before the session has begun.
  void rewind_to(int actions);

  /// Clears the previous position's advice, intent and prompt, and starts the next player's move.
  void enter_position();

  void emit(Event event);
  void request(Request request);
  void ask_engine(EngineRequest::Kind kind, const Action& action = {});
  void set_prompt(const Prompt& prompt);
  void clear_prompt();
  void set_intent(const Action& action) { intent_ = action; }
  void complete() { completed_ = true; }
  void fail() { failed_ = true; }
  Record& mutable_record() { return record_; }
  Advice& mutable_advice() { return advice_; }

 private:
  void choose(const Command& command);
  void start_computer_move();
  void receive_move(const EngineReply& reply);
  void receive_tip(const Tip& tip);
  void stop_thinking();
  bool is_computer_turn() const;

  const Tutor& tutor_;
  Record record_;
  std::vector<Action> undone_;  ///< The next to redo is last.
  Advice advice_;
  std::optional<Action> intent_;
  std::optional<Prompt> prompt_;
  EngineRequest engine_request_;
  int engine_request_id_ = 0;
  bool thinking_ = false;
  bool paused_ = false;
  bool completed_ = false;
  bool failed_ = false;
  std::vector<Event> events_;
  std::vector<Request> requests_;
};

}  // namespace slidestop::session
