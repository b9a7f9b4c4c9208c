#include <fmt/format.h>

#include <algorithm>

#include "base/random.hpp"
#include "base/text.hpp"
#include "storage/saved_games.hpp"
#include "support/seat_names.hpp"

namespace slidestop::storage {
namespace {

using test::replaced;
using test::sample;

std::string record_sample(Game game, int version = 1) {
  return sample(fmt::format("{}-record-{}.txt", name_of(game), version));
}

std::string with_line_ends(std::string_view text, std::string_view end) {
  std::string changed;
  for (const std::string_view line : split(text, '\n')) changed.append(line).append(end);
  return changed;
}

}  // namespace

TEST_CASE("the samples of version 1 read, and are written the same but for the heading") {
  const Record slide = parse_whole(Game::slide5, record_sample(Game::slide5));
  CHECK(slide.history == *parse_history(Game::slide5, "start then 7 4 1 1 2 10 7 6 3 10 9 10"));
  CHECK(slide.seats ==
        std::vector<Seat>{{"Ada", {}, SeatColor::purple}, {"Hard", Level::hard, SeatColor::blue}});
  CHECK(slide.started == 1'798'223'400);
  CHECK(slide.seed == 7);
  CHECK(slide.tips == std::vector{2, 8});
  CHECK(record_text(slide) == replaced(record_sample(Game::slide5), "record 1", "record 3"));

  const Record climb = parse_whole(Game::cantstop, record_sample(Game::cantstop));
  CHECK(names_of(climb.seats) == std::vector<std::string>{"Zoë #1", "Easy 1", "Easy 2"});
  CHECK(climb.history.size() == 15);
  CHECK(climb.practice);
  CHECK(climb.typed_dice);
  CHECK(climb.seed == UINT64_MAX);
  CHECK(record_text(climb) == replaced(record_sample(Game::cantstop), "record 1", "record 3"));
}

TEST_CASE("the samples of version 2 read, and are written the same but for the heading") {
  const Record slide = parse_whole(Game::slide5, record_sample(Game::slide5, 2));
  CHECK(slide.id == 9'007'199'254'740'993);
  CHECK(slide.ended - slide.started == 665);
  CHECK(slide.seats.at(0).kind() == SeatKind::remote);
  CHECK(slide.seats.at(1).kind() == SeatKind::bot);
  CHECK(slide.forfeits == std::vector<Disqualification>{{1, "it answered '#11'"}});
  CHECK(slide.helped);
  CHECK(slide.conceded);
  CHECK(slide.winning_player() == 0);
  CHECK(record_text(slide) == replaced(record_sample(Game::slide5, 2), "record 2", "record 3"));

  const Record climb = parse_whole(Game::cantstop, record_sample(Game::cantstop, 2));
  CHECK(names_of(climb.seats) == std::vector<std::string>{"Zoë #1", "Fox", "cpu hard"});
  CHECK(computer_id(climb.seats.at(1)) == "fox");
  CHECK(climb.seats.at(2).kind() == SeatKind::person);
  CHECK(climb.daily == "2026-12-25");
  CHECK(climb.history.size() == 13);
  CHECK(record_text(climb) == replaced(record_sample(Game::cantstop, 2), "record 2", "record 3"));
}

TEST_CASE("the sample of version 3 reads, and is written the same") {
  Annotations annotations;
  const Record climb = parse_whole(Game::cantstop, record_sample(Game::cantstop, 3), &annotations);
  CHECK(climb.seats.at(0).profile() > ProfileId::nobody);
  CHECK(climb.seats.at(0).profile() != climb.seats.at(1).profile());
  CHECK(annotations.order > 0);
  CHECK(record_text(climb, annotations) == record_sample(Game::cantstop, 3));
}

TEST_CASE("random games survive a round trip") {
  Random random(1);
  for (int round = 0; round < 40; ++round) {
    const Game game = round % 2 == 0 ? Game::slide5 : Game::cantstop;
    const int players = game == Game::slide5 ? 2 : 1 + random.below(4);
    Record record{History(*start_position(game, players)), default_seats(game, players),
                  random.next(), static_cast<std::int64_t>(random.next() >> random.below(64))};
    while (!record.is_finished() && random.below(60) > 0) {
      const auto legal = legal_actions(record.history.current());
      if (random.below(9) == 0) record.note_tip();
      REQUIRE(record.take(legal[random.below(static_cast<int>(legal.size()))]));
    }
    record.drawn = game == Game::slide5 && !record.is_finished() && random.below(2) == 0;
    CHECK(parse_whole(game, record_text(record)) == record);
  }
}

TEST_CASE("awkward names and extreme dates survive a round trip") {
  Record record = test::record_of(Game::slide5, "start then 3");
  for (const char* name :
       {"#", "C# \\# a\\", "\\\\", "end", "a: b = c", "{} %s", "cpu hard", "> Ada", "小明 🎲"}) {
    record.seats[0].name = name;
    CHECK(parse_whole(Game::slide5, record_text(record)) == record);
  }
  for (const std::int64_t date : std::initializer_list<std::int64_t>{
           INT64_MIN, -1, 0, 1, 253'402'300'799, 253'402'300'800, INT64_MAX}) {
    record.started = date;
    CHECK(parse_whole(Game::slide5, record_text(record)) == record);
  }
}

TEST_CASE("a record reads the same however it was typed or saved") {
  for (const Game game : {Game::slide5, Game::cantstop}) {
    const std::string text = record_sample(game);
    const Record expected = parse_whole(game, text);
    CHECK(parse_whole(game, "\ufeff# A note\n\n" + text) == expected);
    CHECK(parse_whole(game, trim(text)) == expected);
    for (const char* end : {"\r\n", "\r", "\n\n", " \t\n  ", " # a note\n", "\u00a0\n"}) {
      CHECK(parse_whole(game, with_line_ends(text, end)) == expected);
    }
    std::string shouted = text;
    for (char& letter : shouted) letter = capitalised(std::string(1, letter))[0];
    CHECK(parse_whole(game, shouted).history == expected.history);
  }
  const std::string text = record_sample(Game::cantstop);
  CHECK(parse_whole(Game::cantstop, replaced(text, "roll:1536 6+9 ", "roll : 1536, 9 + 6,")) ==
        parse_whole(Game::cantstop, text));
}

TEST_CASE("UTF-16 reads as UTF-8 does") {
  std::string bytes = "\xff\xfe";
  for (const char16_t unit : std::u16string(u"slide-stop record 1\r\nplayer: é🎲\nactions: stop")) {
    bytes += {static_cast<char>(unit & 0xff), static_cast<char>(unit >> 8)};
  }
  CHECK(parse_whole(Game::cantstop, bytes).seats.at(0).name == "é🎲");
}

TEST_CASE("a person may add actions at the end, or write a record from nothing") {
  const std::string text = record_sample(Game::slide5);
  CHECK(parse_whole(Game::slide5, text + "1").history.size() == 13);
  CHECK(parse_whole(Game::slide5, replaced(text, "end\n", "1 2 end")).history.size() == 14);

  const Record brief =
      parse_whole(Game::cantstop, "slide-stop record 1\nseed=4\nactions: stop roll");
  CHECK(brief.seats == default_seats(Game::cantstop, 2));
  CHECK(brief.history.actions().back() == Action{cantstop::Roll{cantstop::nth_roll(4, 0)}});
}

TEST_CASE("wherever a record is cut, it says so and gives only actions that were taken") {
  for (const auto& [game, version] :
       {std::pair{Game::slide5, 1}, {Game::cantstop, 1}, {Game::slide5, 2}, {Game::cantstop, 2}}) {
    const std::string text = record_sample(game, version);
    const auto all = parse_whole(game, text).history.actions();
    for (std::size_t length = 1; length + 1 < text.size(); ++length) {
      const std::string cut = text.substr(0, length);
      CAPTURE(cut);
      const auto loaded = parse_record(game, cut, "game.txt");
      const std::size_t start = cut.find("actions:");
      if (!loaded && start == std::string::npos) continue;
      CHECK_HAS(loaded->problem.value().message, "cut off");
      const auto& kept = loaded->value.history.actions();
      CHECK(std::equal(kept.begin(), kept.end(), all.begin()));
      CHECK(kept.size() + 3 >= words(cut.substr(std::min(start, length))).size());
    }
  }
}

TEST_CASE("an action is dropped at a cut only if a longer one could have stood there") {
  const auto actions_in = [](Game game, const std::string& text) {
    return parse_record(game, "slide-stop record 1\n" + text, "")->value.history.size();
  };
  CHECK(actions_in(Game::slide5, "actions:\n3 1") == 1);
  CHECK(actions_in(Game::slide5, "actions:\n3 1\n") == 2);
  CHECK(actions_in(Game::slide5, "actions:\n3 2") == 2);
  // With towers on 2 and 6, the dice 1556 allow both 6+11 and a lone 7 or 10.
  const std::string towers = "position: start towers=2:1,6:1\nactions:\n";
  CHECK(actions_in(Game::cantstop, towers + "roll:1556 7") == 2);
  CHECK(actions_in(Game::cantstop, towers + "roll:1556 6") == 1);
  CHECK(actions_in(Game::cantstop, towers + "roll") == 0);
}

TEST_CASE("a fault is reported with its file, line and cause") {
  const std::string text = record_sample(Game::slide5);
  const auto problem = [&](std::string_view from, std::string_view to) {
    return problem_of(Game::slide5, replaced(text, from, to));
  };
  CHECK_HAS(problem("record 1", "record 4"), "game.txt, line 1: a newer version");
  CHECK_HAS(problem("record 1", "record 0"), "line 1: the file should begin");
  CHECK_HAS(problem("slide5", "cantstop"), "line 2: this is a game of Can't Stop");
  CHECK_HAS(problem("Ada", "A\x1b[2Ja"), "line 4: the name 'A?[2Ja'");
  CHECK_HAS(problem("Ada, purple", "Ada, pink"), "line 4: 'pink' is not a colour");
  CHECK_HAS(problem("player: Ada, purple", ""), "line 6: the position is for 2 players");
  CHECK_HAS(problem("position:", "player:"), "line 6: Slide-5 has at most 2 players");
  CHECK_HAS(problem("seed: 7", "seed: -7"), "line 7: expected a number");
  CHECK_HAS(problem("tips: 2 8", "seed: 8"), "line 8: seed is given twice");
  CHECK_HAS(problem("seed", "sede"), "line 7: 'sede' is not a key");
  CHECK_HAS(problem("9 10", "9 11"), "line 11: '11' is not a slot");
  CHECK_HAS(problem("9 10", "draw 10"), "line 11: '10' comes after the game is over");
  CHECK_HAS(problem_of(Game::slide5, " \n"), "the file is empty");
  CHECK(parse_record(Game::slide5, replaced(text, "9 10", "9 x"), "")->value.history.size() == 11);
}

TEST_CASE("past a limit a record is refused") {
  std::string text = "slide-stop record 1\nactions:";
  for (int count = 0; count < max_actions; ++count) text += " stop";
  CHECK(parse_whole(Game::cantstop, text).history.size() == max_actions);
  CHECK_HAS(problem_of(Game::cantstop, text + " stop"), "at most 100000 actions");

  const test::Sandbox sandbox;
  const auto file = test::put_file(sandbox.home / "big.txt", text + std::string(1 << 20, ' '));
  CHECK_HAS(read_record(Game::cantstop, file).error().message, "too large");
}

TEST_CASE("a note in an older record does not become a key when the game is saved again") {
  for (const std::string note : {"imported: yes", "resigned: 1", "stand-in: 0"}) {
    const std::string text = fmt::format(
        "slide-stop record 2\ngame: slide5\nplayer: Ada\nplayer: Ben\n{}\nactions:\n3 4\nend\n",
        note);
    Annotations annotations;
    const Record record = parse_whole(Game::slide5, text, &annotations);
    const std::string saved = record_text(record, annotations);
    CHECK(parse_whole(Game::slide5, saved) == record);
    CHECK(saved.find(note) != std::string::npos);
  }
}

TEST_CASE("a copy goes where the player asks, and replaces nothing") {
  const test::Sandbox sandbox;
  const Record record = test::record_of(Game::slide5, "start then 3");
  CHECK(*save_copy(sandbox.folders, record, " ~/mine.txt ") == sandbox.home / "mine.txt");
  const auto again =
      save_copy(sandbox.folders, test::record_of(Game::slide5, "start"), "~/mine.txt");
  CHECK_HAS(again.error().message, "already there");
  CHECK(read_record(Game::slide5, sandbox.home / "mine.txt")->value == record);

  CHECK(save_copy(sandbox.folders, record, "~")->filename() == "slide5-2027-01-15-080000.txt");
  CHECK(save_copy(sandbox.folders, record, "~/")->filename() == "slide5-2027-01-15-080000-2.txt");
  CHECK_HAS(save_copy(sandbox.folders, record, "~/no/such").error().message, "no such file");
  CHECK_HAS(save_copy({}, record, "~/mine.txt").error().message, "no home folder");
  CHECK_FALSE(save_copy(sandbox.folders, record, ""));
}

}  // namespace slidestop::storage
