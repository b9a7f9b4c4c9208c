#include "app/boards/board.hpp"

#include <utility>

#include "app/core/app.hpp"

namespace slidestop::menus {

using wording::Tone;

Board::Board(Purpose purpose, std::unique_ptr<play::Session> session)
    : Layer(own_kind), purpose_(purpose), session_(std::move(session)) {}

std::vector<News> Board::take_news() { return std::exchange(news_, {}); }

void Board::say(const wording::Remark& remark) {
  note_ = remark;
  news_.push_back({{.kind = play::Event::Kind::instruction, .detail = remark.text}, remark});
}

void Board::mention(const Phrase& text) {
  news_.push_back({{.kind = play::Event::Kind::aside}, {text, Tone::passing}});
}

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
  if (event.is_news() && event.kind != play::Event::Kind::advised) note_ = {};
  if (!remark.text.empty() && remark.tone != Tone::passing) note_ = remark;
  if (event.kind == play::Event::Kind::acted) {
    remark.text = narrator.tell(record().history.positions().at(event.number), event.action,
                                cast_of(record().seats));
  }
  // News from far away may come faster than it is shown, and what is undone can be shown no more.
  std::erase_if(news_, [&](const News& earlier) {
    return event.kind == play::Event::Kind::went_back &&
           earlier.event.kind == play::Event::Kind::acted && earlier.event.number >= event.number;
  });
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
