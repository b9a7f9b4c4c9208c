// Measures the Slide-5 players and checks the coach against the solved table.

#include "slide5_check.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <iostream>

#include "engine/engine.hpp"
#include "engine/slide5/baseline.hpp"
#include "engine/slide5/solved_cases.hpp"
#include "slide5/play/levels.hpp"

namespace slidestop::slide5 {
namespace {

using Outcome = Proof::Outcome;

std::vector<SolvedCase> cases_from_input(int most) {
  std::vector<SolvedCase> cases;
  for (std::string line; std::ssize(cases) < most && std::getline(std::cin, line);) {
    const std::vector<std::string_view> fields = split(line, '\t');
    cases.emplace_back(fields.at(0), fields.at(1));
  }
  if (cases.empty()) {
    fmt::print(stderr, "Standard input holds no solved positions.\n");
    std::exit(2);
  }
  return cases;
}

class Checks {
 public:
  explicit Checks(const std::filesystem::path& folder)
      : engine_(make_engine(folder)), table_(table_location(folder)) {}

  bool has_table() { return table_.ready(); }

  bool master(int count) {
    const std::vector<SolvedCase> cases = cases_from_input(count);
    std::size_t kept = 0;
    double slowest = 0;
    const double start = processor_ms();
    for (const SolvedCase& solved : cases) {
      const double before = processor_ms();
      const Action action = *engine_->choose(History(solved.state), Level::master, 1, {});
      slowest = std::max(slowest, processor_ms() - before);
      kept += solved.keeps_result(lane_played(action)) ? 1 : 0;
    }
    fmt::print("result kept in {} of {}; a move takes {:.0f} ms, and at most {:.0f} ms\n", kept,
               cases.size(), (processor_ms() - start) / static_cast<double>(cases.size()), slowest);
    return 100 * kept >= 97 * cases.size();
  }

  bool analysis(int count) {
    const std::vector<SolvedCase> cases = cases_from_input(count);
    int wrong = 0;
    int counts = 0;
    const double start = processor_ms();
    for (const SolvedCase& solved : cases) {
      for (const Choice& choice : *engine_->analyse(solved.state, {})) {
        const Proof truth = solved.truth[lane_played(choice.action)];
        counts += choice.proof && choice.proof->moves ? 1 : 0;
        wrong += choice.proof == truth || choice.proof == Proof{truth.outcome} ? 0 : 1;
      }
    }
    fmt::print("{} positions, {} counts, {} values wrong; {:.1f} ms a position\n", cases.size(),
               counts, wrong, (processor_ms() - start) / static_cast<double>(cases.size()));
    return wrong == 0;
  }

  /// Prints solved positions that are new to the network: positions from careful games in which a
  /// safe-looking move is a mistake.
  bool hard_cases(int count) {
    for (State state; count > 0;) {
      const Board board = Board::of(state);
      const Outcomes outcomes = table_.outcomes(board);
      const Outcome expected = std::ranges::max(outcomes);
      if (expected == Outcome::loss || wins_within(board, 7) || random_.below(40) == 0) {
        state = State();
        continue;
      }
      const LaneSet sound =
          lanes_where(all_lanes, [&](int lane) { return outcomes[lane] == expected; });
      const LaneSet traps = lanes_where(
          all_lanes & ~sound, [&](int lane) { return !Prover(8).prove_move(board, lane); });
      if (traps != 0 && random_.below(25) > std::popcount(sound) + 14) {
        std::string letters;
        for (const Outcome outcome : outcomes) letters += {"LDW"[static_cast<int>(outcome)], ' '};
        fmt::print("{}\t{}\n", to_string(state), trim(letters));
        --count;
      }
      const bool mistakes = traps != 0 && random_.below(expected == Outcome::win ? 2 : 10) == 0;
      state = *slide5::apply(state, Move{1 + pick_lane(mistakes ? traps : sound, random_)});
    }
    return true;
  }

  bool perfect(int games) {
    bool flawless = true;
    for (const Level level :
         {Level::random, Level::easy, Level::medium, Level::hard, Level::master}) {
      // Master's games are long and slow, so it gets a hundredth of them.
      const int share = level == Level::master ? games / 100 : games / 4;
      Tally tally;
      for (int game = 0; game < share; ++game) play_perfect_game(level, game, tally);
      fmt::print(
          "against {}: {} games, {} won, {} lost, {} won positions not converted, {} repeated; "
          "slowest move {:.0f} ms\n",
          name_of(level), share, tally.won, tally.lost, tally.unconverted, tally.repeated,
          tally.slowest);
      flawless = flawless && tally.lost + tally.unconverted + tally.repeated == 0;
    }
    return flawless;
  }

  /// Plays out the line of each game that is won or lost, but too slowly for the prover.
  bool lines(int count) {
    int long_ones = 0;
    int exact = 0;
    int wrong = 0;
    int longest = 0;
    double slowest = 0;
    for (const SolvedCase& solved : cases_from_input(count)) {
      const Proof truth =
          std::ranges::max(solved.truth, {}, [](Proof proof) { return proof_rank(proof); });
      if (truth.moves.value_or(0) <= proof_horizon) continue;
      const double before = processor_ms();
      const Study study = *engine_->study(solved.state, {});
      slowest = std::max(slowest, processor_ms() - before);
      History game(solved.state);
      for (const Action& action : study.line) wrong += game.push(action) ? 0 : 1;
      const int mover = index_of(solved.state.to_move());
      wrong +=
          winner(game.current()) == (truth.outcome == Outcome::win ? mover : 1 - mover) ? 0 : 1;
      ++long_ones;
      if (study.choices.front().proof == Proof{truth.outcome}) continue;
      ++exact;
      longest = std::max(longest, game.size());
      wrong += study.choices.front().proof == truth && game.size() == truth.moves ? 0 : 1;
    }
    fmt::print(
        "{} long results, {} wrong; {} with their exact length, up to {} moves; at most {:.0f} "
        "ms\n",
        long_ones, wrong, exact, longest, slowest);
    return wrong == 0;
  }

  /// Every level decides in the same positions, and is judged with the table and without.
  bool errors(int count) {
    const std::span<const Level> levels = levels_of(Game::slide5);
    std::vector<std::array<double, 2>> losses(levels.size());
    const auto without_table = make_engine();
    for (const State& state : random_positions(count)) {
      const std::array analyses{*engine_->analyse(state, {}), *without_table->analyse(state, {})};
      for (std::size_t level = 0; level < levels.size(); ++level) {
        const Action action = *engine_->choose(History(state), levels[level], random_.next(), {});
        for (std::size_t judge = 0; judge < 2; ++judge) {
          const Analysis& choices = analyses[judge];
          losses[level][judge] +=
              choices[0].value - std::ranges::find(choices, action, &Choice::action)->value;
        }
      }
    }
    for (std::size_t level = 0; level < levels.size(); ++level) {
      fmt::print("{}: {:.2f} points a decision by the table, {:.2f} by search\n",
                 name_of(levels[level]), 100 * losses[level][0] / count,
                 100 * losses[level][1] / count);
    }
    return std::ranges::is_sorted(losses, std::greater{});
  }

  static bool child(int games) {
    const double share = share_of_points(play_easy, play_like_a_child, games);
    fmt::print("easy scores {:.1f}% against a player who only wins and blocks\n", 100 * share);
    return share < 0.5;
  }

 private:
  struct Tally {
    int won = 0;
    int lost = 0;
    int unconverted = 0;
    int repeated = 0;  ///< Positions that repeated after the game was won.
    double slowest = 0;
  };

  void play_perfect_game(Level opponent, int number, Tally& tally) {
    const int seat = number % 2;
    History game;
    std::vector<Position> since_won;
    while (!is_over(game.current()) && !is_drawn_by_rule(game)) {
      const bool its_turn = player_to_move(game.current()) == seat;
      const Board board = Board::of(std::get<State>(game.current()));
      if (its_turn && std::ranges::max(table_.outcomes(board)) == Outcome::win) {
        tally.repeated += static_cast<int>(std::ranges::count(since_won, game.current()));
        since_won.push_back(game.current());
      }
      const double before = processor_ms();
      const Action action =
          *engine_->choose(game, its_turn ? Level::perfect : opponent, random_.next(), {});
      if (its_turn) tally.slowest = std::max(tally.slowest, processor_ms() - before);
      if (!game.push(action)) break;
    }
    const std::optional<int> winning_seat = winner(game.current());
    tally.won += winning_seat == seat ? 1 : 0;
    tally.lost += winning_seat == 1 - seat ? 1 : 0;
    tally.unconverted += !since_won.empty() && winning_seat != seat ? 1 : 0;
  }

  std::unique_ptr<Engine> engine_;
  SolvedTable table_;
  Random random_{2};
};

std::optional<bool> run_check(std::string_view name, int count,
                              const std::filesystem::path& folder) {
  if (name == "ladder") return check_ladder(count);
  if (name == "one-slot") return check_one_slot(count);
  if (name == "styles") return check_styles(count);
  if (name == "ratings") return fit_ratings(count);
  Checks checks(folder);
  if (name == "master") return checks.master(count);
  if (name == "child") return Checks::child(count);
  if (!checks.has_table()) {
    fmt::print(stderr, "There is no solved table in '{}'.\n", folder.string());
    return std::nullopt;
  }
  if (name == "analysis") return checks.analysis(count);
  if (name == "cases") return checks.hard_cases(count);
  if (name == "perfect") return checks.perfect(count);
  if (name == "reasons") return check_reasons(count, folder);
  if (name == "causes") return check_causes(count, folder);
  if (name == "lines") return checks.lines(count);
  if (name == "errors") return checks.errors(count);
  return std::nullopt;
}

}  // namespace
}  // namespace slidestop::slide5

int main(int argc, char** argv) {
  using namespace slidestop;
  const char* const folder = argc > 3 ? argv[3] : "";
  const int count = argc > 2 ? parse_number(argv[2]).value_or(0) : 0;
  const auto passed = count > 0 ? slide5::run_check(argv[1], count, folder) : std::nullopt;
  if (passed) return *passed ? 0 : 1;
  fmt::print(
      stderr,
      "usage: slide5-check master|child|ladder|one-slot|styles|ratings COUNT\n"
      "       slide5-check analysis|cases|causes|perfect|reasons|lines|errors COUNT TABLE_FOLDER\n"
      "master, analysis and lines read up to COUNT solved positions from standard input.\n");
  return 2;
}
