#include "reason_check.hpp"

#include <algorithm>
#include <map>

#include "rules/text.hpp"
#include "slide5/search/prover.hpp"

namespace slidestop::slide5 {
namespace {

/// What a sentence is about: a move, and a further number if it names one.
struct Statement {
  State before;
  State after;
  int lane;
  int number;
  Outcomes truth;
  int earlier_lane = 0;  ///< The move that was named before this one.

  Statement answer() const {
    return {after, *slide5::apply(after, Move{number}), number - 1, 0, {}};
  }
  Side me() const { return before.to_move(); }
  Side blue() const { return other(me()); }
  Push push() const { return *before.push(Move{lane + 1}); }
  bool is(Proof::Outcome outcome) const { return truth[lane] == outcome; }
  int losing_moves() const {
    return static_cast<int>(std::ranges::count(truth, Proof::Outcome::loss));
  }
};

int lines_with_at_least(const State& state, Side side, int chips) {
  int lines = 0;
  for (const Cells line : winning_lines)
    lines += std::popcount(state.chips(side) & line) >= chips ? 1 : 0;
  return lines;
}

/// How many more such lines the side has after the move.
int gain(const Statement& c, Side side, int chips) {
  return lines_with_at_least(c.after, side, chips) - lines_with_at_least(c.before, side, chips);
}

bool breaks_up(const Statement& c, int chips) {
  return lines_with_at_least(c.before, c.blue(), chips) > 0 &&
         lines_with_at_least(c.after, c.blue(), chips) == 0;
}

bool could_win_at_once(const State& state, Side side) {
  const State turn = *State::from_chips(state.chips(Side::x), state.chips(Side::o), side);
  return any_lane(all_lanes,
                  [&](int lane) { return slide5::apply(turn, Move{lane + 1})->winner() == side; });
}

/// Past the prover's horizon, all wins or losses count as one length.
int length_of(const Statement& c, int lane, Proof::Outcome outcome) {
  const Proof proof =
      prove_move(Board::of(c.before), lane, proof_horizon, outcome).value_or(Proof{});
  return proof.outcome == outcome ? proof.moves.value_or(0) : proof_horizon + 1;
}

bool holds_out_longest(const Statement& c) {
  const int own = std::min(length_of(c, c.lane, Proof::Outcome::loss), proof_horizon);
  return !any_lane(all_lanes & ~(1U << c.lane),
                   [&](int lane) { return length_of(c, lane, Proof::Outcome::loss) > own; });
}

bool forces(const Statement& c, Proof::Outcome outcome, int moves) {
  const auto proof = prove_move(Board::of(c.before), c.lane, moves, outcome);
  return c.is(outcome) && proof && proof->moves >= moves - 1;
}

/// By wording, with the slot left out and any other number as `#`.
const std::map<std::string, bool (*)(const Statement&)>& claim_tests() {
  using enum Proof::Outcome;
  using C = const Statement&;
  constexpr int middle = 12;
  static const std::map<std::string, bool (*)(C)> tests{
      {"makes five in a line", [](C c) { return c.after.winner() == c.me(); }},
      {"makes five in a line for both of you, on your move",
       [](C c) {
         return fives_in(c.after.chips(Side::x)) != 0 && fives_in(c.after.chips(Side::o)) != 0;
       }},
      {"You win!", [](C c) { return c.after.winner() == c.me(); }},
      {"breaks up Blue's four", [](C c) { return breaks_up(c, 4); }},
      {"breaks up Blue's three", [](C c) { return breaks_up(c, 3); }},
      {"stops Blue from making five next",
       [](C c) {
         return could_win_at_once(c.before, c.blue()) && !could_win_at_once(c.after, c.blue());
       }},
      {"gets you ready to make five", [](C c) { return could_win_at_once(c.after, c.me()); }},
      {"breaks up one of Blue's fours", [](C c) { return gain(c, c.blue(), 4) < 0; }},
      {"breaks up one of Blue's threes", [](C c) { return gain(c, c.blue(), 3) < 0; }},
      {"splits up Blue's chips", [](C c) { return gain(c, c.blue(), 2) < 0; }},
      {"gives you four chips in one line", [](C c) { return gain(c, c.me(), 4) > 0; }},
      {"gives you three chips in one line", [](C c) { return gain(c, c.me(), 3) > 0; }},
      {"gives you four chips in another line",
       [](C c) { return gain(c, c.me(), 4) > 0 && lines_with_at_least(c.before, c.me(), 4) > 0; }},
      {"gives you three chips in another line",
       [](C c) { return gain(c, c.me(), 3) > 0 && lines_with_at_least(c.before, c.me(), 3) > 0; }},
      {"starts a new line for you", [](C c) { return gain(c, c.me(), 1) > 0; }},
      {"slides a full lane along", [](C c) { return c.push().dropped.has_value(); }},
      {"pushes its chips further in", [](C c) { return c.push().pushed > 0; }},
      {"fills a gap at the edge", [](C c) { return c.push().pushed == 0; }},
      {"is safe, and # other slots let Blue win",
       [](C c) { return c.is(draw) && c.losing_moves() == c.number; }},
      {"looks best, and # other slots let Blue win",
       [](C c) { return c.losing_moves() - (c.is(loss) ? 1 : 0) >= c.number; }},
      {"slides one of Blue's chips off the board",
       [](C c) { return c.push().dropped == c.blue(); }},
      {"pushes your chip into the middle",
       [](C c) { return c.before.chip_at(middle) != c.me() && c.after.chip_at(middle) == c.me(); }},
      {"pushes Blue's chip out of the middle",
       [](C c) {
         return c.before.chip_at(middle) == c.blue() && c.after.chip_at(middle) != c.blue();
       }},
      {"lines up more of your chips", [](C c) { return gain(c, c.me(), 2) > 0; }},
      {"leads to a win if you keep finding the best moves", [](C c) { return c.is(win); }},
      {"lets you win in # moves, whatever Blue does",
       [](C c) { return forces(c, win, 2 * c.number - 1) || forces(c, win, 2 * c.number); }},
      {"after any other slot, Blue has a way to win",
       [](C c) { return c.losing_moves() - (c.is(loss) ? 1 : 0) == slot_count - 1; }},
      {"with the best moves, nobody wins", [](C c) { return c.is(draw); }},
      {"With the best moves, Blue can win whatever you do",
       [](C c) { return c.losing_moves() == slot_count; }},
      {"is your only hope", [](C c) { return c.losing_moves() >= slot_count - 1; }},
      {"keeps you safe", [](C c) { return c.is(draw); }},
      {"is safe", [](C c) { return c.is(draw); }},
      {"stops that",
       [](C c) { return !c.after.winner() && !could_win_at_once(c.after, c.blue()); }},
      {"misses a quick win",
       [](C c) {
         return wins_within(Board::of(c.before), proof_horizon) &&
                length_of(c, c.lane, win) > proof_horizon;
       }},
      {"holds out longer",
       [](C c) { return length_of(c, c.lane, loss) > length_of(c, c.earlier_lane, loss); }},
      {"Blue can answer with slot # and get four in a line",
       [](C c) { return gain(c.answer(), c.blue(), 4) > 0; }},
      {"Blue can answer with slot # and get three in a line",
       [](C c) { return gain(c.answer(), c.blue(), 3) > 0; }},
      {"Blue can answer with slot # and break up your four",
       [](C c) { return gain(c.answer(), c.me(), 4) < 0; }},
      {"Blue can answer with slot # and break up your three",
       [](C c) { return gain(c.answer(), c.me(), 3) < 0; }},
      {"holds out as long as you can", holds_out_longest},
      {"can win too, but more slowly", [](C c) { return c.is(win) && c.after.winner() != c.me(); }},
      {"lets your win slip away",
       [](C c) { return c.is(draw) && std::ranges::max(c.truth) == win; }},
      {"Blue has a way to win", [](C c) { return c.is(loss); }},
      {"makes five for Blue", [](C c) { return c.after.winner() == c.blue(); }},
      {"Blue can make five with slot #",
       [](C c) { return slide5::apply(c.after, Move{c.number})->winner() == c.blue(); }},
      {"Blue can win in # moves",
       [](C c) { return forces(c, loss, 2 * c.number) || forces(c, loss, 2 * c.number + 1); }}};
  return tests;
}

bool is_only_an_opinion(std::string_view wording) {
  return wording == "looks like the best move" || wording == "looks better" ||
         wording == "looks weaker" || wording == "looks weaker in the long run" ||
         wording == "is worth a try";
}

}  // namespace

std::optional<std::string> find_false_sentence(std::string_view advice, const State& state,
                                               const Outcomes& truth) {
  Statement claim{state, state, 0, 0, truth};
  std::string clauses(advice);
  std::ranges::replace(clauses, ':', '.');
  for (const std::string_view sentence : split(clauses, '.')) {
    std::vector<std::string_view> rest = words(sentence);
    if (rest.empty()) continue;
    if (lower_case(rest[0]) == "it" || rest[0] == "After") rest.erase(rest.begin());
    if (lower_case(rest.at(0)) == "slot") {
      claim.earlier_lane = claim.lane;
      claim.lane = parse_number(split(rest.at(1), ',').front()).value_or(0) - 1;
      claim.after = *slide5::apply(state, Move{claim.lane + 1});
      rest.erase(rest.begin(), rest.begin() + 2);
    }
    std::string wording;
    for (const std::string_view word : rest) {
      claim.number = parse_number(word).value_or(claim.number);
      wording.append(wording.empty() ? "" : " ").append(parse_number(word) ? "#" : word);
    }
    if (is_only_an_opinion(wording)) continue;
    const auto test = claim_tests().find(wording);
    if (test == claim_tests().end() || !test->second(claim)) return std::string(trim(sentence));
  }
  return std::nullopt;
}

}  // namespace slidestop::slide5
