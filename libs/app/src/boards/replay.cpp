#include "app/boards/replay.hpp"

#include <algorithm>

#include "app/text/advice.hpp"
#include "boards/review_report.hpp"
#include "menus/menus.hpp"

namespace slidestop::app {

void open_replay(App& app, const Record& record) { app.layers().open<ReplayLayer>(record); }

void open_review(App& app, const Record& record) {
  if (!mark_open_game_helped(app)) return;
  app.layers().open<ReplayLayer>(record).begin_review();
}

void ReplayLayer::go_to(int index) {
  index_ = std::clamp(index, 0, record_.history.size());
  shows_answer_ = is_playing_out_ = false;
}

void ReplayLayer::play_out(int index) {
  go_to(index);
  is_playing_out_ = true;
}

void ReplayLayer::jump(App& app, int direction, JumpFilter filter) {
  if (!review_) return;
  std::optional<int> nearest;
  for (const Judgement& decision : review_->decisions) {
    const bool is_stop = filter == JumpFilter::every_loss
                             ? session::is_notable_loss(decision, review_->scale)
                             : session::is_slip(decision);
    if (!is_stop || (filter != JumpFilter::slips && record_.has_person() &&
                     !record_.seats[decision.player].is_person())) {
      continue;
    }
    const int at = decision.action_index;
    if (direction > 0 ? at > index_ && !nearest : at < index_) nearest = at;
  }
  if (nearest) return go_to(*nearest);
  app.hint(direction > 0 ? phrase("There are no more mistakes after this.")
                         : phrase("There are no more mistakes before this."));
}

void ReplayLayer::begin_review() {
  const session::EngineRequest request{session::EngineRequest::Kind::review, record_.history};
  start_job([this, request](JobContext& context) -> AppTask {
    const session::EngineReply reply = context.answer(
        request, [&](double done) { context.post([this, done](App&) { progress_ = done; }); });
    return [this, reply](App& app) { receive(app, reply); };
  });
}

void ReplayLayer::receive(App& app, const session::EngineReply& reply) {
  if (reply.error) return app.hint(as_sentence(reply.error->why()));
  review_ = reply.review;
  // Do not interrupt a player who has started to step through the game.
  if (index_ == 0 && &app.layers().top() == this && !app.is_line_by_line())
    open_coach_cards(app, *this);
}

const Judgement* ReplayLayer::judgement() const {
  if (!review_) return nullptr;
  const auto& decisions = review_->decisions;
  const auto found = std::ranges::lower_bound(decisions, index_, {}, &Judgement::action_index);
  return found != decisions.end() && found->action_index == index_ ? &*found : nullptr;
}

Remark ReplayLayer::comment(const App& app) const {
  if (index_ == record_.history.size()) return {};
  const Narrator& narrator = app.game_module().narrator;
  const PlayerNames names = player_names(record_.seats);
  const Judgement* const decision = judgement();
  const Phrase& name = names.at(player_to_move(record_.history.positions()[index_]));
  Phrase text = narrator.describe_choice(as_chosen(record_.history.actions()[index_]), name);
  if (decision == nullptr || decision->forced) return {text};
  text += grade_for(app, *decision, review_->scale);
  if (shows_answer_) return {text + describe_best_choice(app, *decision, names), Tone::advice};
  if (session::is_slip(*decision)) return {text, Tone::bad};
  return {text, decision->grade == Grade::best ? Tone::good : Tone::plain};
}

session::Advice ReplayLayer::advice() const {
  const Judgement* const decision = judgement();
  if (decision == nullptr || !shows_answer_) return {};
  return {decision->best, decision->reasons};
}

Shortcuts ReplayLayer::review_shortcuts() {
  const Judgement* const decision = judgement();
  Shortcuts all;
  if (decision != nullptr && decision->grade != Grade::best && !is_resignation(decision->played)) {
    all.push_back({U't', "try", phrase("try again"), phrase("try this move again"),
                   [this, played = decision->played](App& app) {
                     start_second_try(app, record_.history.positions()[index_], record_.seats,
                                      played);
                   }});
    all.push_back({U'a', "answer", phrase_in("the best move", "answer"),
                   phrase("show or hide the best move"),
                   [this](App&) { shows_answer_ = !shows_answer_; }});
  }
  all.push_back(figures_shortcut());
  all.push_back({U'v', "review", phrase("summary"), phrase("read the whole review"),
                 [this](App& app) { show_page(app, phrase("The coach's review"), report(app)); }});
  return all;
}

Shortcuts ReplayLayer::shortcuts(const App& /*app*/) {
  Shortcuts all;
  if (review_) {
    all = review_shortcuts();
  } else if (!has_job()) {
    all.push_back({U'v', "review", phrase("review"), phrase("review the game with the coach"),
                   [this](App& app) {
                     if (!mark_open_game_helped(app)) return;
                     begin_review();
                   }});
  }
  all.push_back({U'e', "analyse", phrase("explore"),
                 phrase("look at this position on the analysis board"),
                 [this](App& app) { open_analysis(app, record_, index_); }});
  if (!is_over(record_.history.positions()[index_])) {
    all.push_back({U'p', "play", phrase("play on"), phrase("play on from here, as a new game"),
                   [this](App& app) { play_on_from(app, record_, index_); }});
  }
  return all;
}

}  // namespace slidestop::app
