#include "match/referee.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/random.hpp"

namespace slidestop {
namespace {

/// Takes the seat of a player who has forfeited.
class StandIn final : public Contestant {
 public:
  void start_game() override {}
  Result<Action> choose(const History& history, std::uint64_t seed,
                        const std::stop_token&) override {
    const std::vector<Action> choices = choices_of(history.current());
    return choices[Random(seed).below(static_cast<int>(choices.size()))];
  }
};

class Referee {
 public:
  Referee(const MatchPlan& plan, int game)
      : game_(game), players_(player_count(plan.start)), choice_seeds_(plan.seed, 2ULL * game + 1) {
    constexpr std::size_t usual_actions = 256;
    record_.history = History(plan.start);
    record_.history.reserve(usual_actions);
    record_.seed = Random(plan.seed, 2ULL * (game / players_)).next();
  }

  /// The contestants are in the order of their places.
  Result<> play(std::span<Contestant* const> contestants, const std::stop_token& stop) {
    while (!record_.is_finished()) {
      if (stop.stop_requested()) return Error{ErrorKind::cancelled, "the match was stopped"};
      if (auto asked = ask(*contestants[place_to_move()], stop); !asked) return asked;
    }
    return {};
  }

  /// Without this, one of two broken bots would win by being the second to be asked.
  Result<> confirm_win_by_forfeit(std::span<Contestant* const> contestants,
                                  const std::stop_token& stop) {
    const auto seat = record_.conceded ? record_.winning_player() : std::nullopt;
    if (!seat) return {};
    const int place = place_in_seat(*seat, game_, players_);
    if (!contestants[place]->can_forfeit()) return {};

    StandIn stand_in;
    std::vector<Contestant*> seated(contestants.size(), &stand_in);
    seated[place] = contestants[place];
    Referee rest = *this;
    rest.record_.conceded = false;
    if (auto played = rest.play(seated, stop); !played) return played;
    if (!rest.report_.forfeited[place]) return {};

    Forfeit last = rest.report_.forfeits.back();
    last.cause = fmt::format("left to finish the game, {}", last.cause);
    note_forfeit(*seat, last);
    record_.conceded = false;
    record_.drawn = true;
    return {};
  }

  RefereedGame finish() {
    if (const auto seat = record_.winning_player()) {
      report_.winner = place_in_seat(*seat, game_, players_);
    }
    return {std::move(report_), std::move(record_)};
  }

 private:
  int place_to_move() const { return place_in_seat(player_to_move(position()), game_, players_); }

  Result<> ask(Contestant& contestant, const std::stop_token& stop) {
    // Half of the bits are dropped, so that a contestant cannot recover the dice seed.
    const auto action = contestant.choose(record_.history, choice_seeds_.next() >> 32, stop);
    if (!action && action.error().kind != ErrorKind::illegal_action) return action.error();
    if (!action) return forfeit(action.error().message, contestant.last_output());
    if (is_resignation(*action)) return forfeit("it resigned");
    if (is_roll(*action) && !lacks_dice(*action)) return refuse(*action);
    // Taking the action checks it, so the legal ones are listed only if that fails.
    if (auto taken = take(lacks_dice(*action) ? next_roll() : *action); !taken) {
      return std::ranges::count(legal_actions(position()), *action) == 0 ? refuse(*action) : taken;
    }
    record_.drawn = is_endless();
    return {};
  }

  const Position& position() const { return record_.history.current(); }

  bool is_endless() const {
    if (can_repeat(record_.history.game())) return is_drawn_by_rule(record_.history);
    return report_.turns >= max_match_turns * players_ && !is_over(position());
  }

  /// Rolls are numbered within their turn, so one player's extra roll does not shift all later
  /// dice.
  Action next_roll() const {
    return nth_roll_of(record_.seed,
                       static_cast<std::uint64_t>(report_.turns) << 32 | rolls_this_turn_);
  }

  Result<> take(const Action& action) {
    if (auto taken = record_.history.push(action); !taken) return taken;
    if (is_roll(action)) ++rolls_this_turn_;
    if (is_between_turns(position())) {
      ++report_.turns;
      rolls_this_turn_ = 0;
    }
    return {};
  }

  Result<> refuse(const Action& action) {
    return forfeit(fmt::format("it answered '{}', which is not legal", to_string(action)));
  }

  void note_forfeit(int seat, const Forfeit& forfeit) {
    report_.forfeits.push_back(forfeit);
    report_.forfeited.set(forfeit.entrant);
    record_.forfeits.push_back({seat, forfeit.cause});
  }

  /// If only one player remains, the game is conceded. Otherwise the rest play on.
  Result<> forfeit(const std::string& cause, const std::string& last_output = {}) {
    note_forfeit(player_to_move(position()),
                 {game_, place_to_move(), position(), cause, last_output});
    const auto leaving = resignation(record_.history.game());
    if (!leaving || (players_ > 1 && static_cast<int>(report_.forfeited.count()) >= players_ - 1)) {
      record_.conceded = true;
      return {};
    }
    // A pending roll must be paired before its player can resign.
    if (!slidestop::apply(position(), *leaving)) {
      if (auto paired = take(legal_actions(position()).front()); !paired) return paired;
    }
    if (auto left = take(*leaving); !left) return left;
    record_.drawn = is_endless();
    return {};
  }

  int game_;
  int players_;
  Random choice_seeds_;
  std::uint32_t rolls_this_turn_ = 0;
  Record record_;
  GameReport report_;
};

}  // namespace

Result<RefereedGame> referee_game(const MatchPlan& plan, int game,
                                  std::span<Contestant* const> contestants,
                                  const std::stop_token& stop) {
  for (Contestant* contestant : contestants) contestant->start_game();
  Referee referee(plan, game);
  if (const auto played = referee.play(contestants, stop); !played) return played.error();
  const auto confirmed = referee.confirm_win_by_forfeit(contestants, stop);
  if (!confirmed) return confirmed.error();
  return referee.finish();
}

}  // namespace slidestop
