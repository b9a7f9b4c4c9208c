// A program written against the installed headers of version 1.0. It names every function with the
// signature that it had, fills every struct in its old order, and expects the old English.

#include <doctest/doctest.h>

#include <base/overloaded.hpp>
#include <base/random.hpp>
#include <base/result.hpp>
#include <base/text.hpp>
#include <base/unicode.hpp>
#include <engine/advice.hpp>
#include <engine/engine.hpp>
#include <engine/match.hpp>
#include <engine/puzzle.hpp>
#include <engine/slide5/table.hpp>
#include <rules/cantstop/action.hpp>
#include <rules/cantstop/board.hpp>
#include <rules/cantstop/color.hpp>
#include <rules/cantstop/column.hpp>
#include <rules/cantstop/notation.hpp>
#include <rules/cantstop/pairing.hpp>
#include <rules/cantstop/player.hpp>
#include <rules/cantstop/state.hpp>
#include <rules/game.hpp>
#include <rules/history.hpp>
#include <rules/manual.hpp>
#include <rules/narration.hpp>
#include <rules/record.hpp>
#include <rules/seat.hpp>
#include <rules/slide5/geometry.hpp>
#include <rules/slide5/notation.hpp>
#include <rules/slide5/state.hpp>

namespace {

using namespace slidestop;
using std::string;
using Text = std::string_view;
using Path = std::filesystem::path;
using Stop = std::stop_token;
namespace s5 = slidestop::slide5;
namespace cs = slidestop::cantstop;

/// Compiles and links only if the function is there with that signature.
template <typename Signature>
void offers(Signature* function) {
  CHECK(static_cast<bool>(function));
}

template <typename Signature, typename Class>
void offers(Signature Class::*method) {
  CHECK(static_cast<bool>(method));
}

/// It overrides just what version 1.0 asked for, so a new pure virtual function would break it.
class OwnEngine : public Engine {
  Result<Action> choose(const History& history, Level, std::uint64_t, const Stop&) override {
    return legal_actions(history.current()).front();
  }
  Result<Analysis> analyse(const Position&, const Stop&) override { return Analysis{}; }
  Result<Tip> tip(const Position&, Names, const Stop&) override { return Tip{{}, "Why."}; }
  Result<Judgement> judge(const Position&, const Action& action, Names, const Stop&) override {
    return Judgement{0, 0, action, action, 0, Grade::best, ""};
  }
  Result<Review> review(const History&, Names, const Progress&, const Stop&) override {
    return Review{Scale::chance, false, {}, {}, {LuckAndSkill{0, 0}}};
  }
  BenchResult bench() override { return {{"a figure"}, 1}; }
};

class OwnContestant : public Contestant {
  void start_game() override {}
  Result<Action> choose(const History&, std::uint64_t, const Stop&) override {
    return Error{ErrorKind::illegal_action, "it gave up"};
  }
};

// A visitor with a case for each alternative must go on compiling.
static_assert(std::variant_size_v<Position> == 2 && std::variant_size_v<Action> == 2);
static_assert(std::variant_size_v<cs::Action> == 4);
static_assert(static_cast<int>(Level::perfect) == 5 && static_cast<int>(Grade::blunder) == 4);
static_assert(static_cast<int>(ErrorKind::cancelled) == 7 && seat_color_count == 6);
static_assert(max_actions == 100'000 && repetitions_for_draw == 3 && moves_for_draw == 300);
static_assert(max_name_columns == 20 && max_match_turns == 500);
static_assert(s5::lane_length * s5::lane_length == s5::cell_count && s5::slot_count == 10);
static_assert(s5::chips_per_side == 16 && s5::winning_lines.size() == 12);
static_assert(s5::fives_in(s5::cells_of(s5::lane_of(1))) == s5::cell_bit(5) - 1);
static_assert(s5::index_of(s5::other(s5::Side::x)) == 1 && s5::letter_of(s5::Side::o) == 'o');
static_assert(cs::max_players == 4 && cs::tower_count == 3 && cs::possible_rolls == 1296);
static_assert(cs::last_column - cs::first_column + 1 == cs::column_count);
static_assert(cs::column_length(7) == 13 && cs::highest_goal(4) == cs::standard_goal);
static_assert(cs::player_of(cs::color_of(2)) == 2 && name_of(Puzzle::Difficulty::hard) == "hard");

TEST_CASE("the functions for either game") {
  offers<Text(Game)>(name_of);
  offers<Text(Game)>(title_of);
  offers<Game(const Position&)>(game_of);
  offers<int(const Position&)>(player_count);
  offers<int(const Position&)>(player_to_move);
  offers<bool(const Position&)>(is_over);
  offers<std::optional<int>(const Position&)>(winner);
  offers<std::vector<Action>(const Position&)>(legal_actions);
  offers<Result<Position>(const Position&, const Action&)>(slidestop::apply);
  offers<bool(const Action&)>(is_roll);
  offers<Result<Position>(Game, int)>(start_position);
  offers<Result<Position>(Game, Text)>(parse_position);
  offers<Result<Action>(Game, Text)>(parse_action);
  offers<Result<std::vector<Action>>(Game, Text)>(parse_actions);
  offers<string(const Position&)>(to_string);
  offers<string(const Action&)>(to_string);
  offers<string(const Position&)>(state_line);

  offers<Game() const>(&History::game);
  offers<const Position&() const>(&History::start);
  offers<const Position&() const>(&History::current);
  offers<int() const>(&History::size);
  offers<const std::vector<Action>&() const>(&History::actions);
  offers<const std::vector<Position>&() const>(&History::positions);
  offers<Result<>(const Action&)>(&History::push);
  offers<void(int)>(&History::truncate);
  offers<int() const>(&History::repetitions);
  offers<int() const>(&History::rolls);
  offers<int() const>(&History::turns_ended);
  offers<bool(const History&)>(is_drawn_by_rule);
  offers<Result<History>(Game, Text)>(parse_history);
  offers<string(const History&)>(to_string);

  offers<bool() const>(&Record::is_finished);
  offers<const Seat&() const>(&Record::seat_to_move);
  offers<bool() const>(&Record::has_person);
  offers<Result<>(const Action&)>(&Record::take);
  offers<void(int)>(&Record::go_back_to);
  offers<std::optional<int>() const>(&Record::before_last_choice_of_person);
  offers<bool(int) const>(&Record::has_roll_after);
  offers<void()>(&Record::note_tip);
  offers<std::uint64_t() const>(&Record::computer_seed);

  offers<std::span<const Level>(Game)>(levels_of);
  offers<Text(Level)>(name_of);
  offers<Result<Level>(Game, Text)>(parse_level);
  offers<Text(SeatColor)>(name_of);
  offers<Result<SeatColor>(Text)>(parse_seat_color);
  offers<SeatColor(Game, int)>(default_color);
  offers<Result<string>(Text)>(parse_name);
  offers<Result<Seat>(Game, Text, int)>(parse_seat);
  offers<Result<std::vector<Seat>>(Game, Text)>(parse_seats);
  offers<string(const Seat&)>(to_string);
  offers<void(std::vector<Seat>&)>(name_computers);
  offers<void(std::vector<Seat>&, Level, Level)>(replace_level);
  offers<std::vector<Seat>(Game, int)>(default_seats);
  offers<std::vector<string>(std::span<const Seat>)>(names_of);
}

TEST_CASE("the functions of each game") {
  offers<Result<s5::State>(s5::Cells, s5::Cells, s5::Side)>(s5::State::from_chips);
  offers<s5::Side() const>(&s5::State::to_move);
  offers<s5::Cells(s5::Side) const>(&s5::State::chips);
  offers<s5::Cells() const>(&s5::State::occupied);
  offers<std::optional<s5::Side>(int) const>(&s5::State::chip_at);
  offers<int(s5::Side) const>(&s5::State::in_hand);
  offers<bool() const>(&s5::State::is_penalty);
  offers<std::optional<s5::Side>() const>(&s5::State::winner);
  offers<Result<s5::Push>(s5::Move) const>(&s5::State::push);
  offers<Result<s5::State>(const s5::State&, s5::Move)>(s5::apply);
  offers<Result<s5::State>(Text)>(s5::parse_state);
  offers<Result<s5::Move>(Text)>(s5::parse_move);
  offers<string(const s5::State&)>(s5::to_string);
  offers<string(s5::Move)>(s5::to_string);
  offers<string(const s5::State&)>(s5::status);

  offers<Text(cs::Color)>(cs::name_of);
  offers<char(cs::Color)>(cs::letter_of);
  offers<Result<cs::Column>(int, const cs::Column::Markers&, int)>(cs::Column::create);
  offers<int() const>(&cs::Column::number);
  offers<int() const>(&cs::Column::length);
  offers<int() const>(&cs::Column::tower);
  offers<bool() const>(&cs::Column::has_tower);
  offers<int(cs::Color) const>(&cs::Column::marker);
  offers<std::optional<cs::Color>() const>(&cs::Column::captured_by);
  offers<bool() const>(&cs::Column::is_captured);
  offers<bool(int, cs::Color) const>(&cs::Column::has_opponent_on);
  offers<Result<>(cs::Color, cs::Variant)>(&cs::Column::start_tower);
  offers<Result<>(cs::Color, cs::Variant)>(&cs::Column::advance_tower);
  offers<Result<>(cs::Color)>(&cs::Column::commit);
  offers<void()>(&cs::Column::revert);
  offers<void(cs::Color)>(&cs::Column::withdraw);
  offers<Result<cs::Board>(std::span<const cs::Column>, cs::Variant)>(cs::Board::with_columns);
  offers<cs::Variant() const>(&cs::Board::variant);
  offers<const std::array<cs::Column, cs::column_count>&() const>(&cs::Board::columns);
  offers<Result<cs::Column>(int) const>(&cs::Board::column);
  offers<int() const>(&cs::Board::free_towers);
  offers<int(cs::Color) const>(&cs::Board::columns_won);
  offers<int() const>(&cs::Board::steps_at_stake);
  offers<std::vector<int>() const>(&cs::Board::topped_columns);
  offers<Result<>(cs::Color)>(&cs::Board::start_turn);
  offers<Result<cs::Step>(int)>(&cs::Board::move);
  offers<Result<>()>(&cs::Board::commit);
  offers<Result<>()>(&cs::Board::revert);
  offers<void(cs::Color)>(&cs::Board::withdraw);
  offers<void(cs::Setup&, int, int)>(cs::give_head_start);
  offers<Result<cs::State>(const cs::Setup&)>(cs::State::create);
  offers<cs::Setup() const>(&cs::State::setup);
  offers<const cs::Board&() const>(&cs::State::board);
  offers<int() const>(&cs::State::players);
  offers<int() const>(&cs::State::goal);
  offers<cs::Variant() const>(&cs::State::variant);
  offers<int() const>(&cs::State::turn);
  offers<const std::optional<cs::Dice>&() const>(&cs::State::dice);
  offers<bool(int) const>(&cs::State::has_resigned);
  offers<std::optional<int>() const>(&cs::State::winner);
  offers<bool() const>(&cs::State::is_over);
  offers<std::optional<int>() const>(&cs::State::forced_column);
  offers<Result<cs::State>(const cs::State&, const cs::Action&)>(cs::apply);
  offers<std::vector<cs::Action>(const cs::State&)>(cs::legal_actions);
  offers<Result<cs::State>(Text)>(cs::parse_state);
  offers<Result<cs::Action>(Text)>(cs::parse_action);
  offers<Result<cs::Dice>(Text)>(cs::parse_dice);
  offers<Result<cs::Variant>(Text)>(cs::parse_variant);
  offers<string(const cs::State&)>(cs::to_string);
  offers<string(const cs::Action&)>(cs::to_string);
  offers<string(const cs::Dice&)>(cs::to_string);
  offers<Text(cs::Variant)>(cs::name_of);
  offers<string(const cs::State&)>(cs::status);
  offers<std::optional<cs::Play>() const>(&cs::Pairing::play);
  offers<std::vector<cs::Pairing>(const cs::Board&, const cs::Dice&)>(cs::pairings);
  offers<std::vector<cs::Play>(const cs::Board&, const cs::Dice&)>(cs::legal_plays);
  offers<int(const cs::Board&)>(cs::busting_rolls);

  const cs::Setup setup{2, 3, cs::Variant::standard, 0, {{{3}}}, {}, std::nullopt, {}};
  const cs::Player player("Ada", cs::Color::red, cs::State::create(setup)->board());
  CHECK((player.name() == "Ada" && player.color() == cs::Color::red));
  CHECK(player.columns_won() == std::vector{2});
  CHECK(*s5::State().push({3}) == s5::Push{s5::Side::x, 0, std::nullopt});
}

TEST_CASE("the functions of the engines") {
  offers<Scale(const Position&)>(scale_of);
  offers<Text(Grade)>(name_of);
  offers<Grade(double, Scale)>(grade_of_loss);
  offers<std::unique_ptr<Engine>(const Path&)>(s5::make_engine);
  offers<std::unique_ptr<Engine>()>(cs::make_engine);
  offers<std::unique_ptr<Engine>(Game, const Path&)>(make_engine);
  offers<Entrant(Game, Level, const Path&)>(level_entrant);
  offers<Result<MatchResult>(const MatchPlan&, const Progress&, const Stop&)>(play_match);
  offers<std::vector<Puzzle>()>(s5::puzzles);
  offers<std::vector<Puzzle>()>(cs::puzzles);
  offers<std::vector<Puzzle>(Game)>(puzzles);
  offers<s5::TableStatus(const Path&)>(s5::table_status);
  offers<s5::TableCost()>(s5::table_cost);
  offers<Result<>(const Path&, const std::function<void(s5::SolveProgress)>&, const Stop&)>(
      s5::build_table);
  offers<Result<>(const Path&)>(s5::remove_table);
}

TEST_CASE("a program's own engine and contestant") {
  const std::unique_ptr<Engine> engine = std::make_unique<OwnEngine>();
  CHECK(to_string(*engine->choose(History(), Level::easy, 0, {})) == "1");

  const Entrant own = [] { return std::make_unique<OwnContestant>(); };
  const auto result = play_match({Position{}, {own, level_entrant(Game::slide5, Level::easy)}, 1});
  CHECK(result->standings[0] == Standing{0, 0, 1, 1, result->standings[0].score});
  CHECK(result->first_forfeits == std::vector{Forfeit{0, 0, Position{}, "it gave up"}});
}

TEST_CASE("advice comes in English") {
  const std::vector<string> names{"Ada", "Bob"};
  const Position position = parse_history(Game::slide5, "start then 1 2 1 2 1 2 1 2")->current();
  const auto engine = make_engine(Game::slide5);
  const Tip tip = *engine->tip(position, names, {});
  const auto& [action, value, proof] = tip.choices.front();
  CHECK((to_string(action) == "1" && value == 1 && proof == Proof{Proof::Outcome::win, 1}));
  CHECK(tip.reason.starts_with("Slot 1 "));
  CHECK(engine->judge(position, s5::Move{3}, names, {})->comment.find("Bob") != string::npos);
  CHECK(make_engine(Game::cantstop)->tip(cs::State(), {}, {})->reason.starts_with("Roll"));

  const auto [id, task, difficulty, start, answer, moves] = puzzles(Game::slide5).front();
  CHECK((!id.empty() && task <= Puzzle::Task::defend && difficulty == Puzzle::Difficulty::easy));
  CHECK((slidestop::apply(start, answer) && moves >= 1));
}

TEST_CASE("narration, verdicts and errors come in English") {
  const std::vector<string> names{"Ada", "Bob"};
  const Position towers = *parse_position(Game::cantstop, "start towers=6:1,7:1,8:2");
  CHECK(narrate(s5::State(), s5::Move{3}, names) == "Ada played slot 3.");
  CHECK(narrate(towers, cs::Stop{}, names) == "Ada stopped and kept 4 steps.");
  CHECK(narrate(towers, cs::Roll{cs::Dice{1, 1, 1, 1}}, names) ==
        "Ada rolled 1 1 1 1, went bust and lost 4 steps.");
  CHECK(choice_words(cs::Play{7, 7}) == "7 twice");
  CHECK(foretell(s5::State(), {3}, names) == "Slot 3 pushes nothing.");
  CHECK((penalty_notice(towers, names).empty() && both_fives_notice(s5::State()).empty()));
  CHECK(listed(std::vector{4, 7, 9}) == "4, 7 and 9");
  CHECK(why_not(cs::Pairing{{1, 3, 5, 6}, {4, 11}, {cs::Step::column_captured}}) == "4 is won");
  CHECK(rules_text(Game::slide5).starts_with("# How to win\n"));
  CHECK(describe_level(Game::cantstop, Level::random) == "Just guesses. Anyone can beat it.");
  CHECK(parse_action(Game::slide5, "11").error() ==
        Error{ErrorKind::out_of_range, "'11' is not a slot: slots are 1 to 10"});

  const History history = *parse_history(Game::slide5, "start then 1 2 1 2 1 2 1 2 1");
  const std::vector seats{Seat{"Ada"}, Seat{"Hard", Level::hard, SeatColor::blue}};
  CHECK(*parse_seats(Game::slide5, "Ada,cpu:hard") == seats);
  CHECK(Record{history, seats, 7, 0, {}, false, false, false}.verdict() == "Ada wins");
}

TEST_CASE("text, and the numbers that saved games rely on") {
  CHECK((trim(" a ") == "a" && lower_case("A") == "a" && capitalised("a") == "A"));
  CHECK((split("a,b", ',') == words("a b") && quote("a") == "'a'"));
  CHECK((counted(2, "step") == "2 steps" && parse_number<long>("7") == 7));
  Text text = "é\xff";
  CHECK((take_character(text) == U'é' && !take_character(text) && text.empty()));
  CHECK((to_utf8(U'é') == "é" && !is_printable(U'\x1b') && printable("a\n") == "a?"));
  CHECK((display_width(U'美') == 2 && display_width("e\u0301美") == 3));
  CHECK(std::visit(Overloaded{[](int) { return 1; }}, std::variant<int>()) == 1);

  CHECK(Random(0).next() == 0xe220a8397b1dcdaf);
  CHECK((Random(1, 2).below(1) == 0 && Random(1).fraction() < 1));
  CHECK(cs::to_string(cs::nth_roll(1, 0)) == "1351");
}

}  // namespace
