#include "app/boards/board.hpp"

#include <utility>

#include "app/core/app.hpp"
#include "app/online/network.hpp"
#include "session/exercises.hpp"
#include "session/game_session.hpp"

namespace slidestop::app {

BoardLayer::BoardLayer(std::unique_ptr<session::Session> session) : session_(std::move(session)) {}

bool BoardLayer::is_game() const {
  return dynamic_cast<session::GameSession*>(session_.get()) != nullptr;
}

bool BoardLayer::is_lesson() const {
  return dynamic_cast<session::LessonSession*>(session_.get()) != nullptr;
}

bool BoardLayer::is_puzzle() const {
  return dynamic_cast<session::PuzzleSession*>(session_.get()) != nullptr;
}

bool BoardLayer::is_analysis() const {
  return dynamic_cast<session::AnalysisSession*>(session_.get()) != nullptr;
}

std::vector<BoardMessage> BoardLayer::take_messages() { return std::exchange(messages_, {}); }

void BoardLayer::say(const Remark& remark) {
  note_ = remark;
  messages_.push_back({session::Instruction{remark.text}, remark});
}

void BoardLayer::play_sound(App& app) const {
  const History& history = record().history;
  if (!app.preferences().profile().plays_sounds || history.size() == 0 || is_analysis()) return;
  const Mood mood =
      app.module_of(history.game())
          .narrator.reaction_to(history.positions()[history.size() - 1], history.actions().back())
          .mood;
  if (mood != Mood::calm || winner(history.current())) app.services().network().ring_bell();
}

void BoardLayer::post_hint(const Phrase& text) {
  messages_.push_back({std::nullopt, {text, Tone::transient}});
}

void BoardLayer::update(App& app) {
  if (!std::exchange(has_begun_, true)) session_->begin();
  while (true) {
    const std::vector<session::Event> events = session_->take_events();
    const std::vector<session::Request> requests = session_->take_requests();
    if (events.empty() && requests.empty()) return;
    for (const session::Event& event : events) forward_event(app, event);
    for (const session::Request& request : requests) handle_request(app, request);
  }
}

void BoardLayer::forward_event(App& app, const session::Event& event) {
  const Narrator& narrator = app.module_of(record().history.game()).narrator;
  const bool with_figures =
      app.preferences().profile().shows_figures || app.is_line_by_line() || is_analysis();
  Remark remark = remark_on(event, *session_, narrator, with_figures);
  remark.text += postscript_to(event);
  if (session::changes_position(event)) note_ = {};
  if (!remark.text.empty() && remark.tone != Tone::transient) note_ = remark;
  if (const auto* const acted = std::get_if<session::Acted>(&event)) {
    remark.text = narrator.describe_action(record().history.positions().at(acted->index),
                                           acted->action, player_names(record().seats));
  }
  if (const auto* const undone = std::get_if<session::WentBack>(&event)) {
    // A remote undo can arrive before the action has been shown. Drop the undone actions' messages.
    std::erase_if(messages_, [&](const BoardMessage& earlier) {
      const auto* const acted =
          earlier.event ? std::get_if<session::Acted>(&*earlier.event) : nullptr;
      return acted != nullptr && acted->index >= undone->actions_left;
    });
  }
  messages_.push_back({event, remark});
  on_event(app, event);
}

void BoardLayer::handle_request(App& app, const session::Request& request) {
  using Kind = session::Request::Kind;
  if (request.kind == Kind::save) save(app);
  if (request.kind == Kind::send) send(request.command);
  if (request.kind == Kind::cancel) cancel_job();
  if (request.kind != Kind::think) return;
  start_job([this, id = request.id,
             engine_request = session_->engine_request()](JobContext& context) -> AppTask {
    return [this, id, reply = context.answer(engine_request, {})](App&) {
      session_->receive(id, reply);
    };
  });
}

Shortcuts BoardLayer::shortcuts(const App& /*app*/) {
  using Wait = session::Session::Wait;
  const Wait wait = session_->waits_for();
  if (!session_->gives_tips() || (wait != Wait::person && wait != Wait::coach)) return {};
  const session::Advice& advice = session_->advice();
  Phrase brief = phrase("tip");
  if (!advice.study.choices.empty())
    brief = advice.shows_values ? phrase_in("of the tip", "less") : phrase_in("of the tip", "more");
  return {{U't', "tip", brief, phrase("get a tip; ask again to hear more"),
           [this](App&) { command({session::Command::Verb::tip}); }}};
}

}  // namespace slidestop::app
