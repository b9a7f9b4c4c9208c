#include "terminal/decoder.hpp"

#include <doctest/doctest.h>

#include "rules/random.hpp"

namespace slidestop::terminal {
namespace {

namespace key = controller::key;
using controller::Key;
using controller::KeyPress;
using Inputs = std::vector<Input>;

Inputs decode(Decoder& decoder, std::string_view bytes) {
  std::vector<Key> codes;
  for (const char byte : bytes) codes.push_back(static_cast<unsigned char>(byte));
  return decoder.decode(codes);
}

/// Each text is one read.
Inputs decode(std::initializer_list<std::string_view> reads) {
  Decoder decoder;
  Inputs all;
  for (const std::string_view bytes : reads) {
    for (const Input& input : decode(decoder, bytes)) all.push_back(input);
  }
  return all;
}

Inputs keys(const std::u32string& pressed) {
  Inputs inputs;
  for (const Key key : pressed) inputs.emplace_back(KeyPress{key});
  return inputs;
}

TEST_CASE("control bytes have names") {
  CHECK(decode({"a\r\n\t\b\x7f\x12\x01"}) ==
        keys({U'a', key::enter, key::enter, key::tab, key::backspace, key::backspace,
              key::control_r, key::other}));
  CHECK(decode({"\x0c"}) == Inputs{Repaint{}});
}

TEST_CASE("a character may be split between reads anywhere") {
  const std::string_view text = "é中🎲";
  for (std::size_t cut = 0; cut <= text.size(); ++cut) {
    CHECK(decode({text.substr(0, cut), text.substr(cut)}) == keys(U"é中🎲"));
  }
}

TEST_CASE("bad UTF-8 costs only itself") {
  for (const char* const bad :
       {"\xff", "\x80", "\xc3", "\xe4\xb8", "\xc0\xaf", "\xed\xa0\x80", "\xf4\x90\x80\x80"}) {
    CHECK(decode({bad, "xé"}) == keys(U"xé"));
    CHECK(decode({bad, "é"}) == keys(U"é"));
    CHECK(decode({bad, "\x1b[A"}) == keys({key::up}));
  }
}

TEST_CASE("Esc is a key at the end of a read, or before what starts no sequence") {
  CHECK(decode({"\x1b"}) == keys({key::escape}));
  CHECK(decode({"\x1b\x1b"}) == keys({key::escape, key::escape}));
  CHECK(decode({"\x1bq"}) == keys({key::escape, U'q'}));
  CHECK(decode({"\x1b", "[A"}) == keys({key::escape, U'[', U'A'}));
  CHECK(Decoder().decode(std::vector<Key>{U'\x1b', key::up}) == keys({key::escape, key::up}));
}

TEST_CASE("keys are known in the forms that a description may lack") {
  CHECK(decode({"\x1b[A\x1bOB\x1b[1;5C\x1b[D\x1b[Z"}) ==
        keys({key::up, key::down, key::right, key::left, key::back_tab}));
  CHECK(decode({"\x1b[H\x1b[1~\x1b[7~\x1bOF\x1b[4~\x1b[5~\x1b[6~"}) ==
        keys({key::home, key::home, key::home, key::end, key::end, key::page_up, key::page_down}));
  CHECK(decode({"\x1b[1;", "5", "C"}) == keys({key::right}));
}

TEST_CASE("the keypad types its characters") {
  CHECK(decode({"\x1bOp\x1bOq\x1bOy\x1bOk\x1bOm\x1bOM"}) ==
        keys({U'0', U'1', U'9', U'+', U'-', key::enter}));
}

TEST_CASE("an unknown sequence is one useless key") {
  const std::string endless = "\x1b[" + std::string(500, '1') + "q";
  for (const char* const unknown :
       {"\x1b[99q", "\x1b[200~", "\x1b[?64;1c", "\x1bOP", "\x1b[[A", "\x1b[I", endless.c_str()}) {
    CHECK(decode({unknown, "x"}) == keys({key::other, U'x'}));
  }
}

TEST_CASE("a terminal's answer is no key at all") {
  CHECK(decode({"\x1b]11;rgb:00/00/00\ax"}) == keys(U"x"));
  CHECK(decode({"\x1bP>|quick term\x1b\\x"}) == keys(U"x"));
  CHECK(decode({"\x1b]", "x"}) == keys(U"x"));
}

TEST_CASE("a sequence that is cut short does not take the next key with it") {
  CHECK(decode({"\x1b[1;", "\r"}) == keys({key::enter}));
  CHECK(decode({"\x1b[", "\x1b[A"}) == keys({key::up}));
}

TEST_CASE("only the left button and the wheel count, in either protocol") {
  CHECK(decode({"\x1b[<0;300;7M\x1b[<0;300;7m"}) == Inputs{Click{299, 6}});
  CHECK(decode({"\x1b[M !\xff\x1b[M#!\xff"}) == Inputs{Click{0, 222}});
  CHECK(decode({"\x1b[<16;", "2;3M", "\x1b[M ", "qy"}) == Inputs{Click{1, 2}, Click{80, 88}});
  CHECK(decode({"\x1b[<64;1;1M\x1b[Ma!!"}) == keys({key::up, key::down}));
  CHECK(decode({"\x1b[<1;1;1M\x1b[<2;1;1M\x1b[<32;1;1M\x1b[<0;1M\x1b[<;;M"}).empty());
}

TEST_CASE("after any bytes at all, Enter works again within four presses") {
  const std::string_view likely = "\x1b\x1b[[O<M;1~]P\xe4\x80";
  Random random(1);
  for (int round = 0; round < 2000; ++round) {
    std::string noise;
    for (int count = random.below(12); count > 0; --count) {
      noise += random.below(4) == 0 ? static_cast<char>(random.below(256))
                                    : likely[random.below(static_cast<int>(likely.size()))];
    }
    const Inputs inputs = decode({noise, "\r\r\r\r"});
    REQUIRE((!inputs.empty() && inputs.back() == Input{KeyPress{key::enter}}));
  }
}

}  // namespace
}  // namespace slidestop::terminal
