#pragma once

#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "app/core/layer.hpp"
#include "app/text/events.hpp"
#include "session/session.hpp"

namespace slidestop::app {

/// A session event and its text, queued for the front end.
struct BoardMessage {
  std::optional<session::Event> event;  ///< Empty for a hint from the board itself.
  Remark remark;                        ///< For an action, describes its effect.
};

/// The screen on which a session is played: a game, a lesson, a puzzle or the analysis board. It
/// handles the session's requests. When a computer's move is ready, the front end sends `proceed`.
class BoardLayer : public Layer {
 public:
  explicit BoardLayer(std::unique_ptr<session::Session> session);

  // The kind of session. All four are false for a second try at a move.
  bool is_game() const;
  bool is_lesson() const;
  bool is_puzzle() const;
  bool is_analysis() const;

  const session::Session& session() const { return *session_; }
  const Record& record() const { return session_->record(); }

  void command(const session::Command& command) { session_->handle(command); }
  void withdraw() { session_->withdraw(); }
  void set_paused(bool paused) { session_->set_paused(paused); }

  /// The messages queued since the last call, for the front end to draw or print.
  std::vector<BoardMessage> take_messages();

  /// What the coach, the lesson or the puzzle says about the current position.
  const Remark& note() const { return note_; }

  /// "Lesson 2 of 8: Pushing", or "Move 15".
  virtual Phrase caption(const App& app) const = 0;

  /// "Ada's turn."
  virtual Phrase headline() const { return app::headline(*session_); }

  /// What a rival or a remote player is currently saying, if anything.
  virtual std::optional<Speech> speech(const App& /*app*/) const { return std::nullopt; }

  /// Each seat's wins at this table, once there has been a rematch.
  virtual std::optional<std::array<int, max_seats>> score() const { return std::nullopt; }

  /// True if the game began with people but only computers are still playing.
  virtual bool people_have_left() const { return false; }

  /// True while the player has to find a lesson's answer, so no choice may look recommended.
  virtual bool asks_question() const { return false; }

  /// True at the one step of a first course where the learner has to move the cursor.
  virtual bool teaches_arrows() const { return false; }
  /// Rings the bell if the last action deserves it, and the player wants sounds.
  void play_sound(App& app) const;

  /// True once a local game is over, whose results may open without a key.
  virtual bool leads_to_results() const { return false; }

  /// What Enter does once the session is over, and its short label, such as "next lesson".
  virtual void next(App& app) = 0;
  virtual Phrase next_label(const App& app) const = 0;

  Shortcuts shortcuts(const App& app) override;
  void update(App& app) override;

 protected:
  virtual void on_event(App& /*app*/, const session::Event& /*event*/) {}

  /// A sentence to add to the event's usual text.
  virtual Phrase postscript_to(const session::Event& /*event*/) { return {}; }

  virtual void save(App& /*app*/) {}
  virtual void send(const session::Command& /*command*/) {}
  session::Session& mutable_session() { return *session_; }
  void say(const Remark& remark);

  /// Queues a transient message, which leaves `note` unchanged.
  void post_hint(const Phrase& text);

 private:
  void forward_event(App& app, const session::Event& event);
  void handle_request(App& app, const session::Request& request);

  std::unique_ptr<session::Session> session_;
  std::vector<BoardMessage> messages_;
  Remark note_;
  bool has_begun_ = false;
};

}  // namespace slidestop::app
