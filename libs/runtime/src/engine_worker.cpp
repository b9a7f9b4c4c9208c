#include "engine_worker.hpp"

#include "runtime/ask_engine.hpp"

namespace slidestop::runtime {

EngineWorker::~EngineWorker() {
  // Cancel the newest first, or stopping the running job would start the next.
  while (!unfinished_.empty()) cancel(unfinished_.rbegin()->first);
}

int EngineWorker::begin(EngineJob job) {
  const int id = ++last_id_;
  worker_.add([this, id, job = std::move(job), stop = unfinished_[id].get_token()] {
    if (stop.stop_requested()) return;
    stop_ = stop;
    post([this, id, finish = job()] {
      unfinished_.erase(id);
      finish();
    });
  });
  return id;
}

void EngineWorker::cancel(int id) {
  if (auto entry = unfinished_.extract(id)) entry.mapped().request_stop();
}

void EngineWorker::post(os::Task task) {
  // The job may be cancelled before the loop gets to the task.
  mailbox_.post([task = std::move(task), stop = stop_] {
    if (!stop.stop_requested()) task();
  });
}

session::EngineReply EngineWorker::ask(const session::EngineRequest& request,
                                       const Progress& progress) {
  const Game game = request.history.game();
  std::unique_ptr<Engine>& engine = engines_.at(static_cast<std::size_t>(game));
  if (!engine) engine = make_engine(game, cache_folder_);
  return ask_engine(*engine, request, progress, stop_, cache_folder_);
}

}  // namespace slidestop::runtime
