#include "runtime/ask_engine.hpp"

namespace slidestop::runtime {

session::EngineReply ask_engine(Engine& engine, const session::EngineRequest& question,
                                const Progress& progress, const std::stop_token& stop) {
  using Kind = session::EngineRequest::Kind;
  const Position& position = question.history.current();
  session::EngineReply answer;
  const auto keep = [&answer](auto& part, auto result) {
    if (result) {
      part = *std::move(result);
    } else {
      answer.error = result.error();
    }
  };
  switch (question.kind) {
    case Kind::move:
      keep(answer.action, engine.choose_as(question.history, question.seat, question.seed, stop));
      break;
    case Kind::hint: keep(answer.tip.reasons, engine.hint(position, stop)); break;
    case Kind::study: keep(answer.study, engine.study(position, stop)); break;
    case Kind::judge:
    case Kind::check: keep(answer.judgement, engine.judge(position, question.action, stop)); break;
    case Kind::review:
      keep(answer.review, engine.review(question.history, {}, progress, stop));
      break;
    case Kind::tip: break;
  }
  if (question.kind == Kind::tip || question.kind == Kind::check || question.kind == Kind::study) {
    keep(answer.tip, engine.tip(position, stop));
  }
  return answer;
}

}  // namespace slidestop::runtime
