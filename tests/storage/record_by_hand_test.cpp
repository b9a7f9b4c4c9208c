// Records that people have typed, annotated or sent by mail.

#include <fmt/format.h>

#include "base/text.hpp"
#include "storage/saved_games.hpp"

namespace slidestop::storage {
namespace {

const std::string clean_text =
    "slide-stop record 1\ngame: slide5\nplayer: Ada, red\nplayer: Bob, blue\n"
    "actions:\n7 4 1 1\nend\n";

std::string clean_but(std::string_view from, std::string_view to) {
  return test::replaced(clean_text, from, to);
}

Seat second_seat(const std::string& written) {
  return parse_whole(Game::slide5, clean_but("Bob, blue", written)).seats.at(1);
}

}  // namespace

TEST_CASE("titles, quoting, move numbers and keys of one's own read like a clean file") {
  std::vector<std::string> texts{
      "Our game on Sunday\n\n" + clean_text,
      fmt::format("Subject: slide-stop\nHello Bob,\n{}\nLove,\nAda\n", clean_text),
      fmt::format("```\n{}```\n", clean_text),
      clean_but("slide5", "\"slide5\""),
      clean_but("Ada, red", "\"Ada, red\""),
      clean_but("game:", "event: club night\nround = 2\ngame:")};
  for (const char* moves : {"1. 7 4\n2. 1 1", "1.7 4 2.1 1", "1) 7 2) 4 3) 1 4) 1", "7;4;1;1"}) {
    texts.push_back(clean_but("7 4 1 1", moves));
  }
  for (const char* mark : {"> ", ">", "> > ", " >> "}) {
    texts.emplace_back("On Sunday, Ada wrote:\n");
    for (const auto line : split(clean_text, '\n')) texts.back().append(mark).append(line) += '\n';
  }
  for (const std::string& text : texts) {
    CAPTURE(text);
    CHECK(parse_whole(Game::slide5, text) == parse_whole(Game::slide5, clean_text));
  }
}

TEST_CASE("what could be a move, or a key that matters, is never passed over in silence") {
  CHECK_HAS(problem_of(Game::slide5, clean_but("1 1", "1. 1")), "line 6");
  for (const char* key : {"players", "player 2", "palyer", "postion", "Seeds", "tip"}) {
    CHECK_HAS(problem_of(Game::slide5, clean_but("player", key)), "did you mean");
  }
  for (const std::string line : {"goal: 4", "Variant = jump", "turn: 2", "\x1b[1mplayer: Ada"}) {
    CHECK_HAS(
        problem_of(Game::cantstop, fmt::format("slide-stop record 1\n{}\nactions: roll", line)),
        "line 2");
  }
  CHECK(parse_record(Game::slide5, clean_text + "Ada\n3 4\n", "")->warnings.size() == 1);
}

TEST_CASE("a computer may be written loosely") {
  for (const char* hard :
       {"cpu hard, blue", "CPU-Hard", "cpu\u00a0hard", "computer: hard", "cpu (hard), blue"}) {
    CHECK(second_seat(hard) == second_seat("cpu:hard, blue"));
  }
  CHECK(computer_id(second_seat("cpu fox")) == "fox");
  CHECK(second_seat("Computer Sam").kind() == SeatKind::person);
}

TEST_CASE("a hash in a name is part of it, and one after the name begins a comment") {
  CHECK(second_seat("Bob #1, purple") == Seat{"Bob #1", {}, SeatColor::purple});
  CHECK(second_seat("Bob #one, purple").name == "Bob #one");
  CHECK(second_seat("C#").name == "C#");
  CHECK(second_seat("Bob # late, as ever").name == "Bob");
  CHECK(second_seat("Bob, purple #1").color == SeatColor::purple);
}

TEST_CASE("a date that cannot be read is only a warning") {
  for (const std::string date : {"Dec 25, 2026", "01/02/2026", "2026-02-30", "Sunday", ""}) {
    const auto loaded = parse_record(
        Game::slide5, clean_but("game:", fmt::format("date: {}\ngame:", date)), "game.txt");
    CHECK(loaded->value == parse_whole(Game::slide5, clean_text));
    CHECK_FALSE(loaded->problem);
    CHECK_HAS(loaded->warnings.at(0).message, "game.txt, line 2");
  }
}

TEST_CASE("a game played elsewhere needs no dice for a bust, and no forced pairing") {
  const std::string start = "slide-stop record 2\nactions: ";
  CHECK(
      parse_whole(Game::cantstop, start + "roll:3344 6+8 roll:6666 BUST roll:1111 stop").history ==
      *parse_history(Game::cantstop,
                     "start then roll:3344 6+8 roll:6666 12+12 bust roll:1111 2+2 stop"));
}

TEST_CASE_FIXTURE(SavedGames, "playing on loses nothing that a person wrote") {
  const std::vector<std::string> written{"Our game",          "# at the top",  "# Club final",
                                         "event: club night", "Dec 25, 2026",  "# our champion",
                                         "# the moves",       "# fine",        "# Bob thought",
                                         "# the mistake",     "# to be cont.", "Love, Ada"};
  const Path file =
      test::put_file(folder / "final.txt",
                     "Our game\nslide-stop record 1 # at the top\n# Club final\nevent: club night\n"
                     "date: Dec 25, 2026\nplayer: Ada, red # our champion\nplayer: Bob, blue\n"
                     "actions: # the moves\n7 4 # fine\n# Bob thought\n1 1 # the mistake\n"
                     "end # to be cont.\nLove, Ada\n");
  for (const int kept : {4, 5, 1}) {
    auto game = archive.open(file);
    game->record.go_back_to(kept);
    REQUIRE(game->record.take(slide5::Move{3}));
    REQUIRE(save(*game->file, game->record));
    const std::string text = test::contents(file);
    CHECK(parse_whole(Game::slide5, text) == game->record);
    for (const std::string& part : written) {
      CHECK_HAS(text, part);
      CHECK(text.find(part) == text.rfind(part));
    }
    if (kept > 1) CHECK_HAS(text, "7 4 # fine\n# Bob thought\n1 1 # the mistake\n");
  }
}

}  // namespace slidestop::storage
