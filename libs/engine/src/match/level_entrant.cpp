#include "engine/match.hpp"

namespace slidestop {
namespace {

class LevelContestant final : public Contestant {
 public:
  LevelContestant(Game game, Level level, std::filesystem::path table_folder)
      : game_(game), level_(level), table_folder_(std::move(table_folder)) {}

  /// What an engine remembers of earlier games would make play depend on which thread had them.
  void start_game() override { engine_ = make_engine(game_, table_folder_); }

  Result<Action> choose(const History& history, std::uint64_t seed,
                        const std::stop_token& stop) override {
    return engine_->choose(history, level_, seed, stop);
  }

 private:
  Game game_;
  Level level_;
  std::filesystem::path table_folder_;
  std::unique_ptr<Engine> engine_;
};

}  // namespace

Entrant level_entrant(Game game, Level level, const std::filesystem::path& table_folder) {
  return [=] { return std::make_unique<LevelContestant>(game, level, table_folder); };
}

}  // namespace slidestop
