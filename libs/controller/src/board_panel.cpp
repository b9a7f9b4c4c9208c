// What there is to read beside a board that is being played.

#include <algorithm>

#include "app/menus/navigation.hpp"
#include "board_controller.hpp"
#include "side_panel.hpp"

namespace slidestop::controller {

/// In a lesson or a puzzle the seats go by their colours, so the learner is shown which is theirs.
void Stage::address_learner(Story& story) const {
  const std::vector<Seat>& seats = board_.record().seats;
  for (std::size_t seat = 0; seat < seats.size(); ++seat) {
    if (!seats[seat].is_person()) continue;
    story.portraits[seat] = app::portrait_of(app_, {app_.preferences().profile().name});
    if (session().is_completed() && !lingers_) story.player = static_cast<int>(seat);
  }
  if (lingers_ || session().waits_for() != Wait::person || story.player != session().mover())
    return;
  const std::optional<Action>& starred = session().advice().marked;
  if (!starred || !board_.is_lesson()) {
    story.headline = phrase("Your turn.");
  } else if (controls_.cursor_of(position(), *starred) == cursor_) {
    story.headline = phrase("Your turn. Press Enter.");
  } else {
    story.headline = phrase("Your turn. Go to the star.");
  }
}

/// The words wait for the dice to land, and for a winning move to arrive.
Story Stage::story_in_suspense() const {
  const int before = history().size() - 1;
  const Phrase name = shown_name(last_mover());
  Story story = story_of(app_, board_.record(), before);
  story.player = player_to_move(history().positions().at(before));
  story.headline = phrase("{name}'s turn.", {{"name", name}});
  story.happened = is_roll(history().actions().back())
                       ? phrase("{name} rolls the dice.", {{"name", name}})
                       : Phrase();
  story.turn_has_ended = false;
  story.score = board_.record().is_finished() ? std::nullopt : board_.score();
  return story;
}

Story Stage::whole_story() const {
  const Record& record = board_.record();
  Story story = story_of(app_, record, history().size());
  if (lingers_) {
    story.player = player_to_move(history().positions().at(history().size() - 1));
    story.headline = phrase("{name}'s turn is over.", {{"name", shown_name(last_mover())}});
    if (session().mover() != story.player && board_.is_game()) {
      story.happened += phrase("{name} is next.", {{"name", shown_name(record.seat_to_move())}});
    }
  } else {
    story.headline = board_.headline();
    story.player = session().is_over() ? record.winning_player() : std::optional(session().mover());
    if (session().query()) story.asking = app::ask(session(), app_.kit().narrator);
  }
  // After a resignation or a draw, the last move is not what just happened.
  if (record.is_finished() && !is_over(position())) story.happened = {};
  story.score = board_.score();
  story.note = board_.note();
  story.speech = board_.speech(app_);
  if (story.asking && awaits_dice() && board_.is_analysis()) {
    story.asking->text += phrase("Or just press Enter, for any dice.");
  }
  story.reply = reply_;
  story.dice = dice_;
  return story;
}

Story Stage::story() const {
  const bool is_ahead = is_moving() && (is_roll(history().actions().back()) || session().is_over());
  Story story = is_ahead ? story_in_suspense() : whole_story();
  story.caption = board_.caption(app_);
  story.is_exercise = !board_.is_game() && !board_.is_analysis();
  if (board_.is_analysis()) {
    story.notation = phrase("As text: {position}", {{"position", to_string(position())}});
  }
  if (board_.is_lesson() || board_.is_puzzle()) address_learner(story);
  if (is_ahead && story.is_exercise) story.note = earlier_note_;
  return story;
}

}  // namespace slidestop::controller
