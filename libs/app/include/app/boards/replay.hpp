#pragma once

#include <optional>
#include <vector>

#include "app/core/layer.hpp"
#include "app/text/events.hpp"
#include "session/session.hpp"

namespace slidestop::app {

/// The screen for stepping through a game, with the coach's review once that is ready.
class ReplayLayer : public Layer {
 public:
  /// Which decisions a jump stops at.
  enum class JumpFilter : std::uint8_t { slips, peoples_slips, every_loss };

  explicit ReplayLayer(Record record) : record_(std::move(record)) {}

  const Record& record() const { return record_; }

  /// The number of actions that lead to the position shown.
  int index() const { return index_; }
  void go_to(int index);

  /// Goes there, and has the front end show the action being taken.
  void play_out(int index);
  bool is_playing_out() const { return is_playing_out_; }

  /// Goes to the nearest matching decision: forward for 1, back for -1. Shows a hint if none does.
  void jump(App& app, int direction, JumpFilter filter);

  void begin_review();
  const std::optional<Review>& review() const { return review_; }

  /// The progress of the review job, from 0 to 1.
  double progress() const { return progress_; }

  /// The review's judgement of the decision in the position shown, or null.
  const Judgement* judgement() const;

  /// Describes the action taken in that position and its grade, with reasons if the answer is
  /// shown.
  Remark comment(const App& app) const;
  session::Advice advice() const;

  /// The whole review as a page: the slips, costliest first, and then how each player did.
  std::vector<Block> report(const App& app) const;

  Shortcuts shortcuts(const App& app) override;

 private:
  void receive(App& app, const session::EngineReply& reply);
  Shortcuts review_shortcuts();

  Record record_;
  int index_ = 0;
  std::optional<Review> review_;
  double progress_ = 0;
  bool shows_answer_ = false;
  bool is_playing_out_ = false;
};

}  // namespace slidestop::app
