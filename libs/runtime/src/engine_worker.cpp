#include "engine_worker.hpp"

#include "runtime/ask_engine.hpp"
#include "storage/record_file.hpp"

namespace slidestop::runtime {

Thinker::Thinker(const commands::Flags& flags, std::string cache_folder, Post post)
    : cache_folder_(std::move(cache_folder)), post_(std::move(post)) {
  for (std::size_t player = 0; player < flags.players.size(); ++player) {
    if (flags.players[player].kind() != SeatKind::bot) continue;
    bots_.try_emplace(flags.players[player].name,
                      commands::BotOptions{.command = flags.bot_commands.at(player),
                                           .tell_legal = flags.tell_legal});
  }
}

Thinker::~Thinker() {
  // The newest first, or stopping the one that is running would start the next.
  while (!unfinished_.empty()) cancel(unfinished_.rbegin()->first);
}

int Thinker::begin(menus::Job job) {
  const int id = ++last_id_;
  worker_.add([this, id, job = std::move(job), stop = unfinished_[id].get_token()] {
    if (stop.stop_requested()) return;
    stop_ = stop;
    post([this, id, deed = job(*this)](menus::App& app) {
      unfinished_.erase(id);
      if (deed) deed(app);
    });
  });
  return id;
}

void Thinker::cancel(int id) {
  if (auto entry = unfinished_.extract(id)) entry.mapped().request_stop();
}

void Thinker::post(menus::Deed deed) {
  // The job may be cancelled while its deed is in the post.
  post_([deed = std::move(deed), stop = stop_](menus::App& app) {
    if (!stop.stop_requested()) deed(app);
  });
}

play::Answer Thinker::answer(const play::Question& question, const Progress& progress) {
  if (question.kind != play::Question::Kind::move || question.seat.kind() != SeatKind::bot) {
    return consult(engine_of(question.history.game()), question, progress, stop_);
  }
  const Result<Action> action = ask_bot(question.seat, question.history.current());
  return action ? play::Answer{.action = *action} : play::Answer{.error = action.error()};
}

Result<Record> Thinker::read(Game game, const std::string& path) {
  const auto loaded = storage::read_record(game, path);
  if (!loaded) return loaded.error();
  return loaded->value;
}

Engine& Thinker::engine_of(Game game) {
  std::unique_ptr<Engine>& engine = engines_.at(static_cast<std::size_t>(game));
  if (!engine) engine = make_engine(game, cache_folder_);
  return *engine;
}

Result<Action> Thinker::ask_bot(const Seat& seat, const Position& position) {
  const auto found = bots_.find(seat.name);
  if (found == bots_.end()) {
    return failure(ErrorKind::unavailable, phrase("A saved game never starts a program."));
  }
  auto action = found->second.choose(position, stop_);
  if (action) return action;
  return failure(action.error().kind,
                 found->second.explain(shown_name(seat), position, action.error()));
}

}  // namespace slidestop::runtime
