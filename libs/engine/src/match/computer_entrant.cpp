#include "engine/match.hpp"

namespace slidestop {
namespace {

class ComputerContestant final : public Contestant {
 public:
  ComputerContestant(Game game, Seat seat, std::filesystem::path table_folder)
      : game_(game), seat_(std::move(seat)), table_folder_(std::move(table_folder)) {}

  /// What an engine remembers of earlier games would make play depend on which thread had them.
  void start_game() override { engine_ = make_engine(game_, table_folder_); }

  Result<Action> choose(const History& history, std::uint64_t seed,
                        const std::stop_token& stop) override {
    return engine_->choose_as(history, seat_, seed, stop);
  }

  void rest() override { engine_.reset(); }

 private:
  Game game_;
  Seat seat_;
  std::filesystem::path table_folder_;
  std::unique_ptr<Engine> engine_;
};

}  // namespace

Entrant computer_entrant(Game game, const Seat& seat, const std::filesystem::path& table_folder) {
  return [=] { return std::make_unique<ComputerContestant>(game, seat, table_folder); };
}

}  // namespace slidestop
