#include "curses/decoder.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "base/random.hpp"

namespace slidestop::curses {
namespace {

namespace key = controller::key;
using Events = std::vector<TerminalEvent>;
using Kind = TerminalEvent::Kind;

/// In a list of reads, this stands for a pause longer than the decoder's timeout.
constexpr std::string_view silence;

/// Each text is one read.
Events decode(std::initializer_list<std::string_view> reads, Decoder decoder = Decoder()) {
  Events all;
  for (const std::string_view bytes : reads) {
    const Events events = bytes == silence ? decoder.flush() : decoder.decode(bytes);
    all.insert(all.end(), events.begin(), events.end());
  }
  return all;
}

controller::Milliseconds timeout_after(std::string_view bytes) {
  Decoder decoder;
  decoder.decode(bytes);
  return decoder.timeout().value_or(-1);
}

Events keys(const std::u32string& typed) {
  Events events;
  for (const controller::Key key : typed) events.push_back(pressed(key));
  return events;
}

TerminalEvent click(int x, int y) { return {.kind = Kind::click, .x = x, .y = y}; }

TerminalEvent paste(const std::string& text) {
  return {.input = {.kind = controller::Input::Kind::paste, .text = text}};
}

/// Checks the result for every way of splitting the bytes into two reads.
void check_every_cut(std::string_view bytes, const Events& expected) {
  for (std::size_t cut = 1; cut < bytes.size(); ++cut) {
    CAPTURE(cut);
    CHECK(decode({bytes.substr(0, cut), bytes.substr(cut)}) == expected);
  }
}

TEST_CASE("control bytes have names") {
  CHECK(decode({"a\r\n\t\b\x7f\x12\x15\x01\x05\x02"}) ==
        keys({U'a', key::enter, key::enter, key::tab, key::backspace, key::backspace,
              key::control_r, key::control_u, key::home, key::end, key::other}));
  CHECK(decode({"\x0c"}) == Events{{Kind::repaint}});
}

TEST_CASE("keys work with the kitty protocol or modifyOtherKeys left on") {
  CHECK(decode({"\x1b[27u\x1b[27;129u\x1b[13u\x1b[127u\x1b[9;2u\x1b[114;5u\x1b[57402u\x1b["
                "57414u\x1b[27;5;117~"}) ==
        keys({key::escape, key::escape, key::enter, key::backspace, key::back_tab, key::control_r,
              U'3', key::enter, key::control_u}));
  CHECK(decode({"\x1b[97u\x1b[97;2u\x1b[47:63;2u\x1b[233;1;233u"}) == keys(U"aA?é"));
  CHECK(decode({"\x1b[57441;2u\x1b[97;3u\x1b[u"}) == keys({key::other, key::other, key::other}));
  CHECK(decode({"\x1b[13;1:3u\x1b[1;1:3A\x1b[3;1:3~"}).empty());
  CHECK(decode({"\x1b[99;5u\x1b[122;5u"}) == Events{{Kind::interrupt}, {Kind::suspend}});
}

TEST_CASE("a character, a key, a click or an answer may be split between reads anywhere") {
  check_every_cut("é中🎲", keys(U"é中🎲"));
  check_every_cut("\x1bOC\x1b[1;5D\x1b[3~", keys({key::right, key::left, key::erase}));
  check_every_cut("\x1b[<0;30;7M\x1b[M !!", {click(29, 6), click(0, 0)});
  check_every_cut(
      "\x1b[1;3R\x1b]11;rgb:ffff/ffff/dddd\x1b\\\x1b[?64;1c",
      {{.kind = Kind::cursor, .x = 2}, {Kind::light_background}, {Kind::device_attributes}});
  check_every_cut("\x1b[200~u\x1b[2\x1b\x1b[201~u", {paste("u\x1b[2\x1b"), pressed(U'u')});
}

TEST_CASE("bad UTF-8 costs only itself") {
  for (const char* const bad :
       {"\xff", "\x80", "\xc3", "\xe4\xb8", "\xc0\xaf", "\xed\xa0\x80", "\xf4\x90\x80\x80"}) {
    CHECK(decode({bad, "xé"}) == keys(U"xé"));
    CHECK(decode({bad, "é"}) == keys(U"é"));
    CHECK(decode({bad, "\x1b[A"}) == keys({key::up}));
  }
}

TEST_CASE("Esc waits for a slow link, but not so long that a person would notice") {
  CHECK(decode({"\x1b"}).empty());
  CHECK(timeout_after("\x1b") >= 80);
  CHECK(timeout_after("\x1b") <= 120);
  CHECK(timeout_after("\x1b[A") == -1);
  CHECK(decode({"\x1b", silence, "[A"}) == keys({key::escape, U'[', U'A'}));
  CHECK(decode({"\x1b", "q"}) == keys({key::escape, U'q'}));
  CHECK(decode({"\x1b", "\x1b[A"}) == keys({key::escape, key::up}));
  CHECK(decode({"\x1b\x1b\x1b", silence}) == keys({key::escape, key::escape, key::escape}));
  CHECK(decode({"\x1b\x1b[<0;1;1M"}) == Events{pressed(key::escape), click(0, 0)});
}

TEST_CASE("any key with Alt is ignored, and costs only itself") {
  for (int byte = 0; byte < 0x80; ++byte) {
    if (byte == '\x1b') continue;
    CAPTURE(byte);
    const std::string with_alt{'\x1b', static_cast<char>(byte)};
    CHECK(timeout_after(with_alt) <= 250);
    CHECK(decode({with_alt, silence, "1\r"}) == keys({U'1', key::enter}));
  }
  CHECK(decode({"\x1bж1\x1b\x1b[C2"}) == keys(U"12"));
}

TEST_CASE("keys are known in the forms that a description may lack") {
  CHECK(decode({"\x1b[A\x1bOB\x1b[1;5C\x1b[D\x1b[Z"}) ==
        keys({key::up, key::down, key::right, key::left, key::back_tab}));
  CHECK(decode({"\x1b[H\x1b[1~\x1b[7~\x1bOF\x1b[4~\x1b[5~\x1b[6;2~"}) ==
        keys({key::home, key::home, key::home, key::end, key::end, key::page_up, key::page_down}));
}

TEST_CASE("a terminal's own description comes first") {
  const Decoder old_terminal({{"\033A", key::up}, {"\x1b[I", key::page_up}, {"", key::end}});
  CHECK(decode({"\033A\x1b[I\033B"}, old_terminal) == keys({key::up, key::page_up}));
}

TEST_CASE("the keypad types its characters") {
  CHECK(decode({"\x1bOp\x1bOq\x1bOy\x1bOk\x1bOm\x1bOM"}) ==
        keys({U'0', U'1', U'9', U'+', U'-', key::enter}));
}

TEST_CASE("an unknown sequence is one useless key") {
  const std::string endless = fmt::format("\x1b[{}q", std::string(500, '1'));
  for (const char* const unknown :
       {"\x1b[99q", "\x1b[2$", "\x1bOP", "\x1b[[A", "\x1b[I", endless.c_str()}) {
    CHECK(decode({unknown, "x"}) == keys({key::other, U'x'}));
  }
}

TEST_CASE("a background is light or dark by its brightness, in any precision") {
  for (const std::string color : {"rgb:ffff/ffff/ffff", "rgb:fd/f6/e3", "rgba:c/c/c/f"}) {
    CHECK(decode({fmt::format("\x1b]11;{}\a", color)}) == Events{{Kind::light_background}});
  }
  for (const std::string color : {"rgb:0000/0000/0000", "rgb:00ff/00ff/00ff", "rgb:0/0/f"}) {
    CHECK(decode({fmt::format("\x1b]11;{}\x1b\\", color)}) == Events{{Kind::dark_background}});
  }
}

TEST_CASE("an answer that we cannot use is no key at all") {
  for (const char* const reply : {"\x1b]11;rgb:zz/00/00\a", "\x1b]11;rgb:00\a", "\x1b]11;?\a",
                                  "\x1bP>|quick term\x1b\\", "\x1b[?2026;2$y", "\x1b[201~"}) {
    CHECK(decode({reply, "x"}) == keys(U"x"));
  }
  CHECK(timeout_after("\x1b]11;rgb:ff") > 2000);
}

TEST_CASE("a sequence that is cut short does not take the next key with it") {
  for (const char* const cut : {"\x1b[", "\x1bO", "\x1b[1;", "\x1b[<0;1", "\x1b]", "\xe4"}) {
    CHECK(timeout_after(cut) < 1000);
    CHECK(decode({cut, silence, "1\r"}) == keys({U'1', key::enter}));
    CHECK(decode({cut, "\r"}) == keys({key::enter}));
    CHECK(decode({cut, "\x1b[A"}) == keys({key::up}));
  }
}

TEST_CASE("the rest of an answer is no key, even after the wait for it has ended") {
  CHECK(decode({"\x1b]", silence, "11;rgb:ff/ff/ff\a"}) == Events{{Kind::light_background}});
  CHECK(decode({"\x1b[", silence, "?62;22c"}) == Events{{Kind::device_attributes}});
  CHECK(decode({"\x1b[1", silence, ";3R"}) == Events{{.kind = Kind::cursor, .x = 2}});
  CHECK(decode({"\x1b", silence, "[?62c"}) ==
        Events{pressed(key::escape), {Kind::device_attributes}});
  CHECK(decode({"\x1b[", silence, "?"}) == keys(U"?"));
  CHECK(decode({"\x1b]11;rgb:ff", silence, "1"}) == keys(U"1"));
}

TEST_CASE("a paste is one input, however long it is and even if it never ends") {
  CHECK(decode({"\x1b[200~sudo du 5 \r\x1b[A\x1b[201~"}) == Events{paste("sudo du 5 \r\x1b[A")});
  CHECK(decode({"\x1b[200~", std::string(max_paste_bytes + 9, 'u'), "\x1b[201~q"}) ==
        Events{paste(std::string(max_paste_bytes, 'u')), pressed(U'q')});
  CHECK(decode({"\x1b[200~Ada", silence, "q"}) == Events{paste("Ada"), pressed(U'q')});
}

TEST_CASE("only the left button and the wheel count, in either protocol") {
  CHECK(decode({"\x1b[<0;300;7M\x1b[<0;300;7m"}) == Events{click(299, 6)});
  CHECK(decode({"\x1b[M !\xff\x1b[M#!\xff"}) == Events{click(0, 222)});
  CHECK(decode({"\x1b[<16;", "2;3M", "\x1b[M ", "qy"}) == Events{click(1, 2), click(80, 88)});
  CHECK(decode({"\x1b[<64;1;1M\x1b[Ma!!"}) == keys({key::up, key::down}));
  CHECK(decode({"\x1b[<35;3;2M"}) ==
        std::vector<TerminalEvent>{{.kind = TerminalEvent::Kind::hover, .x = 2, .y = 1}});
  CHECK(decode({"\x1b[<1;1;1M\x1b[<2;1;1M\x1b[<32;1;1M\x1b[<0;1M\x1b[<;;M"}).empty());
}

TEST_CASE("after any bytes at all and a pause, the next key works") {
  const std::string_view likely = "\x1b\x1b[[O<M;1~]P\xe4\x80";
  Random random(1);
  for (int round = 0; round < 2000; ++round) {
    std::string noise = random.below(10) == 0 ? "\x1b[200~" : "";
    for (int count = random.below(12); count > 0; --count) {
      noise += random.below(4) == 0 ? static_cast<char>(random.below(256))
                                    : likely[random.below(static_cast<int>(likely.size()))];
    }
    Decoder decoder;
    decoder.decode(noise);
    if (decoder.timeout()) decoder.flush();
    REQUIRE(decoder.decode("1") == keys(U"1"));
  }
}

}  // namespace
}  // namespace slidestop::curses
