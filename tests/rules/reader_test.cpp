// The one reader of positions, actions and records.

#include <doctest/doctest.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/random.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "rules/cantstop/pairing.hpp"
#include "rules/record_text.hpp"

namespace slidestop {
namespace {

/// The actions as the games write them, and then any problem or warning.
std::string reading_of(Game game, std::string_view text) {
  const auto loaded = parse_game_text(game, text);
  if (!loaded) return fmt::format("error: {}", loaded.error().message);
  std::vector<std::string> parts;
  for (const Action& action : loaded->value.history.actions()) parts.push_back(to_string(action));
  if (loaded->value.drawn) parts.emplace_back("draw");
  if (loaded->value.conceded) parts.emplace_back("concede");
  if (loaded->problem) parts.push_back(fmt::format("problem: {}", loaded->problem->message));
  for (const Error& warning : loaded->warnings)
    parts.push_back(fmt::format("warning: {}", warning.message));
  return fmt::format("{}", fmt::join(parts, " "));
}

void check_reads(Game game, std::initializer_list<std::string_view> texts,
                 std::string_view actions) {
  for (const std::string_view text : texts) {
    CAPTURE(text);
    CHECK(reading_of(game, text) == actions);
  }
}

void check_says(Game game, std::initializer_list<std::string_view> texts, std::string_view part) {
  for (const std::string_view text : texts) {
    CAPTURE(text);
    const std::string reading = reading_of(game, text);
    CHECK_MESSAGE(reading.find(part) != std::string::npos, reading);
  }
}

std::string in_full_width(std::string_view text) {
  std::string wide;
  for (const char letter : text) {
    wide += letter == '\n' ? "\n" : to_utf8(letter == ' ' ? U'\u3000' : U'！' + (letter - '!'));
  }
  return wide;
}

/// A game as someone would note it who leaves out some of the dice.
Record noted_game(Random& random) {
  const std::array rules{"start", "start players=3 variant=jump", "start players=1",
                         "start variant=forced"};
  const Position start = *parse_position(Game::cantstop, rules.at(random.below(4)));
  Record game{History(start), default_seats(Game::cantstop, player_count(start))};
  const auto any_choice = [&](const Position& position) {
    const auto choices = choices_of(position);
    return choices.at(random.below(4) == 0 ? random.below(static_cast<int>(choices.size())) : 0);
  };
  while (!game.is_finished() && game.history.size() < 300) {
    const Position& position = game.history.current();
    Action action = any_choice(position);
    if (is_roll(action)) action = nth_roll_of(random.next(), 0);
    if (is_roll(action) && random.below(2) == 0) {
      const Position after = *slidestop::apply(position, action);
      action = is_between_turns(after) ? busting_roll(position).value()
                                       : as_meant(position, any_choice(after));
    }
    REQUIRE(game.take(action));
  }
  return game;
}

}  // namespace

TEST_CASE("a game reads the same as a position, as actions alone and as a record") {
  check_reads(Game::slide5,
              {"start then 7 4 1", "7 4 1", "then 7, 4, 1", "start\n7 4\n1\n",
               "7 4 # a note\n# more\n1 end", "actions:\n7 4 1\nend", "moves: 7 4 1",
               "player: Ada\nplayer: Bo\n7 4 1", "```\n7 4 1\n```", "> start then\n> 7 4 1",
               "position: start then 7\nactions: 4 1", "start: start then 7 4 1",
               "7 of us\nslide-stop record 2\nactions: start then 7 4 1", "7、4、1。",
               "...../...../...../\n...../..... x then 7 4 1", "…../…../…../…../….. x then 7 4 1"},
              "7 4 1");
  check_reads(
      Game::cantstop,
      {"start then 1536 6+9 stop", "1536 9 + 6 stop", "roll 1536, 6+9, stop", "1536,6+9,stop",
       "1. 1536 6+9 stop", "1536. 6+9. Stop.", "slide-stop record 2\nactions: roll 1536 6+9 stop",
       "0,0,0,0,0,0,0,0,0,0,0/\n0,0,0,0,0,0,0,0,0,0,0\nturn=1\n1536 6+9 stop"},
      "roll:1536 6+9 stop");
  check_reads(Game::slide5, {"start then 3 4 resign", "3 4 concede end"}, "3 4 concede");
  check_reads(Game::slide5, {"start then 3 4 draw"}, "3 4 draw");
  check_says(Game::slide5, {"start\nstart then 3", "start then 3\nstart then 4"},
             "line 2: another position");
}

TEST_CASE("what `state` prints is checked against the position, and actions may follow it") {
  check_reads(Game::slide5,
              {"...../...../ox.../...../..x.. o ; chips=14,15 winner=none then 4",
               "start;winner=none then 4", "start then 4 ; chips = 15, 16",
               "start ; chips=16,16\nwinner=none\n4"},
              "4");
  check_reads(Game::cantstop,
              {"start ; legal=roll,stop,resign then stop", "start ; legal=stop,roll then stop"},
              "stop");
  check_says(
      Game::slide5,
      {"start ; chips=15,16", "start ; winner=x", "start ; winner=none 4", "start ; legal=3"},
      "does not fit");
  check_says(Game::cantstop,
             {"start ; players=3", "start ; legal=6+9", "start ; winner=1",
              "start ; legal=", "start ; legal=roll turn=2"},
             "does not fit");
  check_says(Game::cantstop, {"start ; whatever"}, "error: ");
}

TEST_CASE("move numbers are skipped, dotted moves are played, and a doubt is told") {
  check_reads(Game::slide5,
              {"3.4.5", "3. 4. 5.", "3.\n4.\n5.", "3.4.5.", "3 4 5.", "1. 3 4 2. 5", "1.3 4 2.5",
               "1. 3 2. 4 3. 5", "1) 3 2) 4 3) 5", "1. 3 4 3. 5", "1. 3 4 5", "1. 3\n1... 4\n2. 5",
               "12. 3 4 13. 5", "1. 3 4\n2. 5\n3.\n4.", "1. 3 4 2. 5 end"},
              "3 4 5");
  check_reads(Game::slide5, {"1.2.3.4", "1. 2. 3. 4.", "1.2\u200b.3.4"}, "1 2 3 4");
  check_says(Game::slide5,
             {"3.4", "1.2", "3. 4 5", "1.2 3.4", "1. 7. 2. 4.", "1. 3.4.5", "7 4 2. 1 1",
              "1. 7 4 5. 1 1", "3. 4 5.", "1. 7 4 2.", "3) 4) 5)", "7 4 1)", "3.4.5 6 7"},
             "could be a move or a move number");
  check_says(Game::slide5, {"11. 7 4\n15. 1 1"},
             "7 4 1 1 warning: line 2: the move numbers jump to 15");
}

TEST_CASE("a line after `end` is actions only if all of it is") {
  const auto after_end = [](Game game, std::string_view actions, std::string_view line) {
    return reading_of(game,
                      fmt::format("slide-stop record 2\nactions:\n{}\nend\n\n{}\n", actions, line));
  };
  for (const char* line : {"5 Jan 2027", "2027", "5.1.2027", "5.1.", "1-0", "3 4 x", "10:10",
                           "Stop by soon", "seed: 4"}) {
    CAPTURE(line);
    CHECK(after_end(Game::slide5, "3 4", line).starts_with("3 4 warning: line 6: "));
  }
  CHECK(after_end(Game::cantstop, "stop", "12 March").starts_with("stop warning: "));
  CHECK(after_end(Game::slide5, "3 4", "Love, Ada") == "3 4");
  CHECK(after_end(Game::slide5, "3 4", "5, 6") == "3 4 5 6");
  CHECK(after_end(Game::slide5, "1. 3 4", "2. 5 6") == "3 4 5 6");
}

TEST_CASE("a position under another key is used or refused, never passed over") {
  const std::string position = "x..../...../...../...../..... o";
  const auto record_with = [](const std::string& lines) {
    return fmt::format("slide-stop record 2\n{}\nactions: 3", lines);
  };
  const auto start_with = [&](const std::string& lines) {
    return to_string(parse_game_text(Game::slide5, record_with(lines))->value.history.start());
  };
  CHECK(start_with("Start: " + position) == position);
  CHECK(start_with("start: 18:30\nfinal: " + position) == to_string(Position{}));
  check_says(Game::slide5,
             {record_with("from: " + position), record_with("Starting position = " + position)},
             "did you mean 'position'");
  check_says(Game::slide5, {record_with("start: x../... o")}, "line 2: a position is");
  check_says(
      Game::slide5,
      {record_with("position: start\nstart: " + position), record_with("first: Bob"),
       record_with("moves: 4 5"), fmt::format("position: {}\n{}", position, record_with(""))},
      "does not change the game");
}

TEST_CASE("invisible and full-width characters make no difference") {
  const std::string record =
      "slide-stop record 2\ngame: cantstop\nplayer: cpu:hard, blue\nposition: start players=1\n"
      "seed: 12\ntyped dice: yes\nactions:\n1. roll:1536 6+9 stop\nend\n";
  const Record expected = parse_game_text(Game::cantstop, record)->value;
  for (const char* invisible : {"\u200b", "\u2060", "\ufeff", "\u00ad", "\u200e", "\u2009"}) {
    std::string text;
    for (const std::string_view line : split(record, '\n'))
      text += fmt::format("{0}{1}{0}\n", invisible, line);
    CHECK(parse_game_text(Game::cantstop, text)->value == expected);
  }
  const std::string notation = "start players=1 ; legal=roll then 1. roll:1536 6+9 stop";
  CHECK(*parse_history(Game::cantstop, in_full_width(notation)) == expected.history);
  const auto wide =
      parse_game_text(Game::slide5, in_full_width("slide-stop record 2\nplayer:") +
                                        "小明，blue\nplayer：Bo\n" + in_full_width("actions: 10"));
  CHECK(wide->value.seats.at(0).name == "小明");
  CHECK(wide->value.history.size() == 1);
}

TEST_CASE("rolls may be left out, and no dice are made up for them") {
  check_reads(Game::cantstop,
              {"6+9 6+8 bust 7+7 stop", "roll 9+6 roll 6+8 roll bust roll 7+7 stop"},
              "6+9 6+8 bust 7+7 stop");
  check_reads(Game::cantstop, {"1111 roll 2+2", "1111 2+2 2"}, "roll:1111 2+2 2");
  check_says(Game::cantstop, {"6", "6+9 6+8 7", "6+9 4+5", "2+2 2 2"}, "no roll here leads to");
  check_says(Game::cantstop, {"roll", "roll stop"}, "a roll needs its dice");
  check_says(Game::cantstop, {"1536 roll 6+9"}, "must be paired first");

  // What follows the dice of a bust may be about them.
  check_reads(Game::cantstop, {"6+9 6+8 1111 bust 7+7", "6+9 6+8 1111\n7+7"},
              "6+9 6+8 roll:1111 7+7");
  check_says(Game::cantstop, {"6+9 6+8 1111 2+2"}, "the dice before it bust");
}

TEST_CASE("a game with some of its dice left out reads back, as a record and as a line") {
  Random random(5);
  for (int round = 0; round < 40; ++round) {
    const Record game = noted_game(random);
    CAPTURE(to_string(game.history));
    CHECK(parse_game_text(Game::cantstop, record_text(game))->value == game);
    CHECK(*parse_history(Game::cantstop, to_string(game.history)) == game.history);
    for (const Position& position : game.history.positions()) {
      const cantstop::Board& board = std::get<cantstop::State>(position).board();
      if (!is_over(position))
        REQUIRE(cantstop::can_bust(board) == (cantstop::busting_rolls(board) > 0));
    }
  }
}

// With any quadratic path, this would not end within the suite's time limit.
TEST_CASE("a line of a megabyte is read in one pass") {
  const auto repeated = [](std::string_view part) {
    std::string text;
    while (text.size() < 1'000'000) text += part;
    return text;
  };
  for (const char* part : {"#", "\u0301\u0316"}) {
    for (const char* key : {"player: a", "", "actions: 1"}) {
      const auto loaded =
          parse_game_text(Game::slide5, fmt::format("{}x{}\nactions: 1", key, repeated(part)));
      CHECK_FALSE(loaded);
    }
  }
  CHECK(display_width(fmt::format("a{}", repeated("\u0301\u0316"))) == 1);
  CHECK(reading_of(Game::slide5, repeated("1 1 1") + repeated("1")) ==
        "error: the text is too long: the most is 1 MB");
  const std::vector<Error> warnings(100'000, game_is_over());
  CHECK(describe_warnings(warnings).english().ends_with(" 99995 more lines were passed over."));
}

}  // namespace slidestop
