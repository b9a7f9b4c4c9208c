#include "runtime/ask_engine.hpp"

#include "engine/review_cache.hpp"

namespace slidestop::runtime {

session::EngineReply ask_engine(Engine& engine, const session::EngineRequest& request,
                                const Progress& progress, const std::stop_token& stop,
                                const std::filesystem::path& cache_folder) {
  using Kind = session::EngineRequest::Kind;
  const Position& position = request.history.current();
  session::EngineReply reply;
  const auto keep = [&reply](auto& part, auto result) {
    if (result) {
      part = *std::move(result);
    } else {
      reply.error = result.error();
    }
  };
  switch (request.kind) {
    case Kind::move:
      keep(reply.action, engine.choose_as(request.history, request.seat, request.seed, stop));
      break;
    case Kind::hint: keep(reply.tip.reasons, engine.hint(position, stop)); break;
    case Kind::study: keep(reply.study, engine.study(position, stop)); break;
    case Kind::judge:
    case Kind::check: keep(reply.judgement, engine.judge(position, request.action, stop)); break;
    case Kind::review:
      keep(reply.review, cached_review(engine, cache_folder, request.history, {}, progress, stop));
      break;
    case Kind::tip:
    case Kind::values: break;
  }
  if (request.kind == Kind::tip || request.kind == Kind::check || request.kind == Kind::values) {
    keep(reply.tip, engine.tip(position, stop));
  }
  return reply;
}

}  // namespace slidestop::runtime
