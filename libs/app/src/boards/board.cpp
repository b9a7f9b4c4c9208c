#include "app/boards/board.hpp"

#include <utility>

#include "app/core/app.hpp"
#include "session/exercises.hpp"
#include "session/game_session.hpp"

namespace slidestop::menus {

using wording::Tone;

Board::Board(std::unique_ptr<play::Session> session) : session_(std::move(session)) {}

bool Board::is_game() const { return dynamic_cast<play::Contest*>(session_.get()) != nullptr; }

bool Board::is_lesson() const {
  return dynamic_cast<play::LessonSession*>(session_.get()) != nullptr;
}

bool Board::is_puzzle() const {
  return dynamic_cast<play::PuzzleSession*>(session_.get()) != nullptr;
}

bool Board::is_analysis() const {
  return dynamic_cast<play::Exploration*>(session_.get()) != nullptr;
}

std::vector<News> Board::take_news() { return std::exchange(news_, {}); }

void Board::say(const wording::Remark& remark) {
  note_ = remark;
  news_.push_back({play::Instruction{remark.text}, remark});
}

void Board::mention(const Phrase& text) { news_.push_back({std::nullopt, {text, Tone::passing}}); }

void Board::settle(App& app) {
  if (!std::exchange(has_begun_, true)) session_->begin();
  while (true) {
    const std::vector<play::Event> events = session_->take_events();
    const std::vector<play::Request> requests = session_->take_requests();
    if (events.empty() && requests.empty()) return;
    for (const play::Event& event : events) pass_on(app, event);
    for (const play::Request& request : requests) carry_out(app, request);
  }
}

void Board::pass_on(App& app, const play::Event& event) {
  const wording::Narrator& narrator = app.kit_of(record().history.game()).narrator;
  wording::Remark remark = remark_on(event, *session_, narrator);
  if (play::changes_position(event)) note_ = {};
  if (!remark.text.empty() && remark.tone != Tone::passing) note_ = remark;
  if (const auto* const acted = std::get_if<play::Acted>(&event)) {
    remark.text = narrator.tell(record().history.positions().at(acted->index), acted->action,
                                cast_of(record().seats));
  }
  if (const auto* const undone = std::get_if<play::WentBack>(&event)) {
    // A remote undo can arrive before its action has been shown, and then that is never shown.
    std::erase_if(news_, [&](const News& earlier) {
      const auto* const acted = earlier.event ? std::get_if<play::Acted>(&*earlier.event) : nullptr;
      return acted != nullptr && acted->index >= undone->actions_left;
    });
  }
  news_.push_back({event, remark});
  on_event(app, event);
}

void Board::carry_out(App& app, const play::Request& request) {
  using Need = play::Request::Kind;
  if (request.kind == Need::save) save(app);
  if (request.kind == Need::send) send(request.command);
  if (request.kind == Need::cancel) stop_work();
  if (request.kind != Need::think) return;
  work([this, id = request.id, question = session_->question()](Workshop& workshop) -> Deed {
    return
        [this, id, answer = workshop.answer(question, {})](App&) { session_->receive(id, answer); };
  });
}

Shortcuts Board::shortcuts(const App& /*app*/) {
  using Wait = play::Session::Wait;
  const Wait wait = session_->waits_for();
  if (!session_->gives_tips() || (wait != Wait::person && wait != Wait::coach)) return {};
  const play::Advice& advice = session_->advice();
  Phrase brief = phrase("tip");
  if (!advice.study.choices.empty())
    brief = advice.shows_values ? phrase_in("of the tip", "less") : phrase_in("of the tip", "more");
  return {{U't', "tip", brief, phrase("get a tip; ask again to hear more"),
           [this](App&) { command({play::Command::Verb::tip}); }}};
}

}  // namespace slidestop::menus
