#include "terminal/decoder.hpp"

#include <bit>
#include <utility>

#include "rules/text.hpp"
#include "rules/unicode.hpp"

namespace slidestop::terminal {
namespace {

namespace key = controller::key;
using controller::Key;

constexpr char escape_byte = '\x1b';
constexpr std::string_view lone_escape = "\x1b";
constexpr std::string_view old_mouse_report = "\x1b[M";
constexpr std::size_t longest_sequence = 32;

constexpr char control(char letter) { return static_cast<char>(letter - 'A' + 1); }
bool is_ascii(char byte) { return (byte & 0x80) == 0; }

/// After Esc, these begin a text of any length, such as the terminal's answer to another program.
bool opens_string(char byte) { return byte == ']' || byte == 'P' || byte == '_'; }

Key key_of_byte(char byte) {
  switch (byte) {
    case '\r':
    case '\n': return key::enter;
    case '\t': return key::tab;
    case '\b':
    case '\x7f': return key::backspace;
    case control('R'): return key::control_r;
    default: return byte >= ' ' ? static_cast<Key>(byte) : key::other;
  }
}

Key key_of_final_byte(char last) {
  switch (last) {
    case 'A': return key::up;
    case 'B': return key::down;
    case 'C': return key::right;
    case 'D': return key::left;
    case 'H': return key::home;
    case 'F': return key::end;
    case 'Z': return key::back_tab;
    default: return key::other;
  }
}

/// In application mode the keypad sends Esc O and its character moved up by 64.
Key key_of_keypad(char last) {
  if (last == 'M') return key::enter;
  return last >= 'j' && last <= 'y' ? static_cast<Key>(last - 64) : key_of_final_byte(last);
}

Key key_of_number(std::string_view number) {
  if (number == "1" || number == "7") return key::home;
  if (number == "4" || number == "8") return key::end;
  if (number == "5") return key::page_up;
  return number == "6" ? key::page_down : key::other;
}

}  // namespace

std::vector<Input> Decoder::decode(std::span<const Key> codes) {
  for (const Key code : codes) {
    if (key::is_character(code)) {
      take_byte(static_cast<char>(code));
    } else {
      abandon();
      press(code);
    }
  }
  // Alt and a key can look like the start of a string, and must not swallow all that follows.
  if (begun_ == lone_escape || is_in_string()) abandon();
  return std::exchange(inputs_, {});
}

void Decoder::abandon() {
  if (begun_ == lone_escape) press(key::escape);
  begun_.clear();
}

bool Decoder::is_in_string() const {
  return begun_.size() > 1 && begun_[0] == escape_byte && opens_string(begun_[1]);
}

void Decoder::take_byte(char byte) {
  if (is_in_string()) return continue_string(byte);
  if (begun_.starts_with(escape_byte)) return continue_sequence(byte);
  if (!begun_.empty()) return continue_character(byte);
  if (byte == escape_byte || !is_ascii(byte)) {
    begun_ = byte;
  } else if (byte == control('L')) {
    inputs_.emplace_back(Repaint{});
  } else {
    press(key_of_byte(byte));
  }
}

void Decoder::continue_character(char byte) {
  if ((byte & 0xc0) != 0x80) {
    abandon();
    return take_byte(byte);
  }
  begun_ += byte;
  if (std::ssize(begun_) < std::countl_one(static_cast<unsigned char>(begun_.front()))) return;
  std::string_view bytes = begun_;
  if (const auto character = take_character(bytes)) press(*character);
  begun_.clear();
}

/// A string ends with a bell, or with Esc and a backslash.
void Decoder::continue_string(char byte) {
  if (byte == '\a' || begun_.ends_with(escape_byte)) return begun_.clear();
  if (byte == escape_byte) begun_ += byte;
}

void Decoder::continue_sequence(char byte) {
  if (begun_.starts_with(old_mouse_report)) {
    begun_ += byte;
    if (begun_.size() < old_mouse_report.size() + 3) return;
    const auto value = [&](int index) {
      return static_cast<unsigned char>(begun_[3 + index]) - 32;
    };
    report_mouse(value(0), value(1), value(2));
    return begun_.clear();
  }
  const bool is_opener = begun_ == lone_escape;
  const bool belongs =
      is_opener ? byte == '[' || byte == 'O' || opens_string(byte) : is_ascii(byte) && byte >= ' ';
  if (!belongs) {
    abandon();
    return take_byte(byte);
  }
  if (byte >= '@' || begun_.size() < longest_sequence) begun_ += byte;
  // The Linux console's function keys are Esc [ [ and a letter.
  const bool goes_on = is_opener || byte < '@' || begun_ == old_mouse_report || begun_ == "\x1b[[";
  if (!goes_on) finish_sequence();
}

void Decoder::finish_sequence() {
  const std::string sequence = std::exchange(begun_, {});
  const char last = sequence.back();
  const std::string_view middle = std::string_view(sequence).substr(2, sequence.size() - 3);
  if (sequence[1] == 'O') return press(key_of_keypad(last));
  if (middle == "[") return press(key::other);
  if (last == '~') return press(key_of_number(middle));
  if (!middle.starts_with('<')) return press(key_of_final_byte(last));

  const auto fields = split(middle.substr(1), ';');
  if (last != 'M' || fields.size() != 3) return;
  const auto number = [&](int index) { return parse_number<short>(fields[index]).value_or(-1); };
  report_mouse(number(0), number(1), number(2));
}

void Decoder::report_mouse(int button, int x, int y) {
  constexpr int modifiers = 4 | 8 | 16;
  constexpr int wheel_up = 64;
  constexpr int wheel_down = 65;
  switch (button & ~modifiers) {
    case 0: inputs_.emplace_back(Click{x - 1, y - 1}); break;
    case wheel_up: press(key::up); break;
    case wheel_down: press(key::down); break;
    default: break;
  }
}

}  // namespace slidestop::terminal
