#pragma once

#include <array>
#include <bitset>
#include <cstdint>

#include "session/session.hpp"

namespace slidestop::session {

enum class Role : std::uint8_t {
  local,  ///< All players are local.
  host,   ///< Authoritative for remote players. Dice come from `roll_with`, not from a seed.
  guest,  ///< Mirrors a host's game: commands go to the host, and come back as events.
};

using Seats = std::bitset<max_seats>;

/// A real game: it is saved, and has undo, draws, resigning and the coach's warnings.
class GameSession : public Session {
 public:
  GameSession(const Tutor& tutor, Record record, Role role = Role::local, bool allows_help = true);

  /// The players whom the coach stops before a mistake.
  void set_coached(Seats seats) { coached_ = seats; }

  /// Gives a game its id and its dates, where it lacks them. Call it before each save.
  void stamp(std::int64_t now, std::uint64_t fresh_id);

  /// The players have looked at a review or the analysis board while the game was going on.
  void note_outside_help();

  /// A computer chooses the next action for the person to move. A win then earns them nothing.
  void note_stand_in();

  /// Replaces a seat's occupant.
  void reseat(int player, const Seat& seat);

  /// Says who the local person in that seat is.
  void set_profile(int player, ProfileId id) {
    mutable_record().seats.at(player).occupant = LocalPerson{id};
  }

  /// Host only: answers a `roll` request.
  void roll_with(std::uint64_t bits);

  /// Guest only: applies an event from the host. Fails if the event does not fit this game.
  Result<> apply_host_event(const Event& event);

  /// Guest only: adopts the host's copy of the game, and resends a command that was lost.
  Result<> resync(const Record& host_record);

  /// Guest only: call this when the host has ignored the last command.
  void clear_pending_command() { pending_command_.reset(); }
  bool awaits_host() const { return pending_command_.has_value(); }

  Role role() const { return role_; }
  bool gives_tips() const override { return allows_help_; }
  bool can_call_draw() const;

  /// The undo or draw proposed in network play, until everyone has answered.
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
  void concede(int player);
  bool may_resign(const Command& command) const;
  void send(const Command& command);
  std::optional<int> undo_target(int seat) const;
  int seat_of(const Command& command) const;

  // Network play only; defined in game_session_online.cpp.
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

  /// Undoing a roll needs confirmation, until one has been undone. That holds with a chosen seed
  /// too, because scripts that pass a seed expect the prompt.
  bool confirms_roll_undo_ = true;

  std::optional<Command> pending_command_;  ///< Sent to the host, and not yet answered.
  bool awaits_dice_ = false;
};

}  // namespace slidestop::session
