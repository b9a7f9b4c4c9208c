#include "job_runner.hpp"

#include "storage/record_file.hpp"

namespace slidestop::runtime {

JobRunner::JobRunner(const cli::Flags& flags, std::string cache_folder, os::Mailbox& mailbox,
                     RunOnApp run_on_app)
    : run_on_app_(std::move(run_on_app)), engines_(std::move(cache_folder), mailbox) {
  for (std::size_t player = 0; player < flags.players.size(); ++player) {
    if (flags.players[player].kind() != SeatKind::bot) continue;
    bots_.try_emplace(
        flags.players[player].name,
        cli::BotOptions{.command = flags.bot_commands.at(player), .tell_legal = flags.tell_legal});
  }
}

int JobRunner::begin(app::Job job) {
  return engines_.begin([this, job = std::move(job)] { return as_task(job(*this)); });
}

os::Task JobRunner::as_task(app::AppTask task) const {
  return [this, task = std::move(task)] {
    if (task) run_on_app_(task);
  };
}

session::EngineReply JobRunner::answer(const session::EngineRequest& request,
                                       const Progress& progress) {
  if (request.kind != session::EngineRequest::Kind::move || request.seat.kind() != SeatKind::bot)
    return engines_.ask(request, progress);
  const Result<Action> action = ask_bot(request.seat, request.history.current());
  return action ? session::EngineReply{.action = *action}
                : session::EngineReply{.error = action.error()};
}

Result<Record> JobRunner::read(Game game, const std::string& path) {
  const auto loaded = storage::read_record(game, path);
  if (!loaded) return loaded.error();
  return loaded->value;
}

Result<Action> JobRunner::ask_bot(const Seat& seat, const Position& position) {
  const auto found = bots_.find(seat.name);
  if (found == bots_.end())
    return failure(ErrorKind::unavailable, phrase("A saved game never starts a program."));
  auto action = found->second.choose(position, stop());
  if (action) return action;
  return failure(action.error().kind,
                 found->second.explain(shown_name(seat), position, action.error()));
}

}  // namespace slidestop::runtime
