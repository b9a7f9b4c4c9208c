#include "thinker.hpp"

#include "engine/slide5/table.hpp"
#include "rules/overloaded.hpp"

namespace slidestop::runtime {

Thinker::Thinker(std::unique_ptr<Engine> engine, std::filesystem::path table_folder,
                 Mailbox& mailbox)
    : engine_(std::move(engine)), table_folder_(std::move(table_folder)), mailbox_(mailbox) {}

void Thinker::think(controller::Think request) {
  cancel();
  stop_ = {};
  worker_.add([this, request = std::move(request), stop = stop_.get_token()] {
    if (!stop.stop_requested()) mailbox_.post(answer(request, stop));
  });
}

controller::Answer Thinker::answer(const controller::Think& request, const std::stop_token& stop) {
  using controller::Answer;
  const auto reply = [&](auto result) {
    return result ? Answer{request.id, std::move(*result)} : Answer{request.id, result.error()};
  };
  const auto report = [&](slide5::SolveProgress progress) {
    mailbox_.post(controller::Progressed{request.id, progress});
  };
  return std::visit(
      Overloaded{[&](const controller::ChooseMove& asked) {
                   return reply(engine_->choose(asked.history, asked.level, asked.seed, stop));
                 },
                 [&](const controller::FindTip& asked) {
                   return reply(engine_->tip(asked.position, asked.names, stop));
                 },
                 [&](const controller::JudgeAction& asked) {
                   return reply(engine_->judge(asked.position, asked.action, asked.names, stop));
                 },
                 [&](const controller::ReviewGame& asked) {
                   return reply(engine_->review(
                       asked.history, asked.names, [&](double done) { report({done}); }, stop));
                 },
                 [&](controller::BuildTable) {
                   const auto built = slide5::build_table(table_folder_, report, stop);
                   return built ? Answer{request.id, controller::TableBuilt{}}
                                : Answer{request.id, built.error()};
                 }},
      request.question);
}

}  // namespace slidestop::runtime
