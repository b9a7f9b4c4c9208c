#pragma once

#include <array>
#include <bitset>
#include <cstdint>

#include "session/session.hpp"

namespace slidestop::session {

enum class Role : std::uint8_t {
  local,  ///< Everyone is here.
  host,   ///< It decides for people far away, and its dice come from outside, not from a seed.
  guest,  ///< It follows a host's game: commands are sent there, and come back as news.
};

using Seats = std::bitset<max_seats>;

/// A real game. It is saved, and has undo, draws, resigning and a coach who may speak up.
class GameSession : public Session {
 public:
  GameSession(const Tutor& tutor, Record record, Role role = Role::local, bool allows_help = true);

  /// The players whom the coach stops before a mistake.
  void set_coached(Seats seats) { coached_ = seats; }

  /// Gives a game its id and its dates, where it lacks them. Call it before each save.
  void stamp(std::int64_t now, std::uint64_t fresh_id);

  /// The players have looked at a review or the analysis board while the game was going on.
  void note_outside_help();

  /// Puts someone else in a seat, such as a computer for a player who has left.
  void reseat(int player, const Seat& seat);

  /// For a host: the answer to a request to roll.
  void roll_with(std::uint64_t bits);

  /// For a guest: news from the host. An error if it makes no sense in this game.
  Result<> apply_host_event(const Event& event);

  /// For a guest: the whole game as the host has it. A command that never got there is sent again.
  Result<> resync(const Record& host_record);

  /// For a guest: the host has ignored the last command.
  void clear_pending_command() { pending_command_.reset(); }
  bool awaits_host() const { return pending_command_.has_value(); }

  Role role() const { return role_; }
  bool gives_tips() const override { return allows_help_; }
  bool can_call_draw() const;

  /// The undo or the draw that someone far away has proposed, until everyone has answered.
  const std::optional<Proposed>& proposal() const { return proposal_; }

  /// Everyone who is not a computer has resigned.
  bool people_have_left() const;

 private:
  void on_choice(const Command& command) override;
  void on_command(const Command& command) override;
  void on_reply(const EngineReply& reply) override;
  void on_new_position() override;
  void on_tip_given() override;
  void commit_action(const Action& action) override;
  bool waits_for_others() const override;

  void undo(const Command& command);
  void call_draw(const Command& command);
  void resign(const Command& command);
  void answer_prompt(bool agrees);
  void explain_objection();
  void note_help();
  void end_in_draw();
  void concede();
  void send(const Command& command);
  std::optional<int> undo_target(int seat) const;
  int seat_of(const Command& command) const;

  // These are for games with people far away, and are in consent.cpp.
  void propose(const Proposed& proposal);
  void count_vote(int seat, bool agrees);
  void apply_if_agreed();
  void on_host_proposal(const Proposed& proposal);

  Role role_;
  bool allows_help_;
  Seats coached_;
  Judgement objection_;
  std::optional<Proposed> proposal_;
  Seats agreed_;
  bool has_begun_ = false;

  /// Undoing a roll asks first, until one has been undone. A chosen seed makes no difference, since
  /// scripts that choose one expect the question.
  bool confirms_roll_undo_ = true;

  std::optional<Command> pending_command_;  ///< Until the host has answered it.
  bool awaits_dice_ = false;
};

}  // namespace slidestop::session
