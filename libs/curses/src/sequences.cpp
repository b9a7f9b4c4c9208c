#include "sequences.hpp"

#include <array>
#include <cmath>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace slidestop::curses {
namespace {

namespace key = controller::key;
using controller::Key;

constexpr char control(char letter) { return static_cast<char>(letter - 'A' + 1); }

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

/// In application mode the keypad sends Esc O and then its character plus 64.
Key key_of_keypad(char last) {
  if (last == 'M') return key::enter;
  return last >= 'j' && last <= 'y' ? static_cast<Key>(last - 64) : key_of_final_byte(last);
}

Key key_of_number(int number) {
  switch (number) {
    case 1:
    case 7: return key::home;
    case 3: return key::erase;
    case 4:
    case 8: return key::end;
    case 5: return key::page_up;
    case 6: return key::page_down;
    default: return key::other;
  }
}

std::optional<TerminalEvent> event_of_mouse(int button, int column, int row) {
  constexpr int modifiers = 4 | 8 | 16;
  constexpr int moved = 35;
  constexpr int wheel_up = 64;
  constexpr int wheel_down = 65;
  switch (button & ~modifiers) {
    case 0: return TerminalEvent{.kind = TerminalEvent::Kind::click, .x = column - 1, .y = row - 1};
    case moved:
      return TerminalEvent{.kind = TerminalEvent::Kind::hover, .x = column - 1, .y = row - 1};
    case wheel_up: return pressed(key::up);
    case wheel_down: return pressed(key::down);
    default: return std::nullopt;
  }
}

/// The number at `index` in a list separated by semicolons, or -1.
int field(std::string_view numbers, std::size_t index) {
  const auto fields = split(numbers, ';');
  return index < fields.size() ? parse_number<short>(fields[index]).value_or(-1) : -1;
}

/// In the kitty protocol, each field may have parts between colons. -1 if it is missing.
int subfield(std::string_view numbers, std::size_t index, std::size_t part) {
  const auto fields = split(numbers, ';');
  const auto parts = split(index < fields.size() ? fields[index] : "", ':');
  return part < parts.size() ? parse_number(parts[part]).value_or(-1) : -1;
}

/// The kitty protocol numbers the keys that have no character from U+E000.
Key key_of_private_code(int code) {
  constexpr int keypad_0 = 57399;
  constexpr std::array<Key, 28> keypad{
      U'0',      U'1',         U'2',           U'3',      U'4',      U'5',       U'6',
      U'7',      U'8',         U'9',           U'.',      U'/',      U'*',       U'-',
      U'+',      key::enter,   U'=',           U',',      key::left, key::right, key::up,
      key::down, key::page_up, key::page_down, key::home, key::end,  key::other, key::erase};
  return code >= keypad_0 && code < keypad_0 + std::ssize(keypad) ? keypad.at(code - keypad_0)
                                                                  : key::other;
}

/// A key as the kitty protocol or xterm's modifyOtherKeys reports it. We never turn either on, but
/// another program may have left it on. `text` is the character that it types, or -1 if not given.
TerminalEvent event_of_key_code(int code, int modifier_field, int text) {
  constexpr int shift = 1;
  constexpr int ctrl = 4;
  constexpr int locks = 64 | 128;
  const int modifiers = (std::max(modifier_field, 1) - 1) & ~locks;
  if (modifiers == ctrl && code == 'c') return {TerminalEvent::Kind::interrupt};
  if (modifiers == ctrl && code == 'z') return {TerminalEvent::Kind::suspend};
  if (modifiers == ctrl && code >= 'a' && code <= 'z')
    return event_of_byte(static_cast<char>(code - 'a' + 1));
  if (code == '\x1b' || (modifiers == ctrl && code == '[')) return pressed(key::escape);
  if ((modifiers & ~shift) != 0 || code <= 0) return pressed(key::other);
  if (code == '\t' && modifiers == shift) return pressed(key::back_tab);
  if (code >= 0xe000 && code <= 0xf8ff) return pressed(key_of_private_code(code));
  if (text > 0) {
    code = text;
  } else if (modifiers == shift && code >= 'a' && code <= 'z') {
    code += 'A' - 'a';
  }
  if (code < 0x80) return event_of_byte(static_cast<char>(code));
  return pressed(is_printable(code) ? static_cast<Key>(code) : key::other);
}

/// Parses one to four hexadecimal digits as a fraction of their maximum.
std::optional<double> intensity(std::string_view digits) {
  const auto value = parse_number<unsigned>(digits, 16);
  if (!value || digits.size() > 4) return std::nullopt;
  return *value / (std::pow(16.0, digits.size()) - 1);
}

}  // namespace

TerminalEvent event_of_byte(char byte) {
  switch (byte) {
    case '\r':
    case '\n': return pressed(key::enter);
    case '\t': return pressed(key::tab);
    case '\b':
    case '\x7f': return pressed(key::backspace);
    case control('A'): return pressed(key::home);
    case control('E'): return pressed(key::end);
    case control('L'): return {TerminalEvent::Kind::repaint};
    case control('R'): return pressed(key::control_r);
    case control('U'): return pressed(key::control_u);
    default: return pressed(byte >= ' ' ? static_cast<Key>(byte) : key::other);
  }
}

std::optional<TerminalEvent> event_of_sequence(std::string_view sequence) {
  if (sequence.starts_with(x10_mouse_report)) {
    const auto value = [&](int index) { return static_cast<unsigned char>(sequence[index]) - 32; };
    return event_of_mouse(value(3), value(4), value(5));
  }
  const char last = sequence.back();
  const std::string_view middle = sequence.substr(2, sequence.size() - 3);
  if (sequence[1] == 'O') return pressed(key_of_keypad(last));
  if (middle == "[") return pressed(key::other);
  if (middle.starts_with('<')) {
    const std::string_view numbers = middle.substr(1);
    if (last != 'M' || field(numbers, 2) < 0) return std::nullopt;
    return event_of_mouse(field(numbers, 0), field(numbers, 1), field(numbers, 2));
  }
  if (middle.starts_with('?') || middle.starts_with('>')) {
    if (last != 'c') return std::nullopt;
    return TerminalEvent{TerminalEvent::Kind::device_attributes};
  }
  if (last == 'R') {
    const int row = field(middle, 0);
    const int column = field(middle, 1);
    return TerminalEvent{.kind = TerminalEvent::Kind::cursor, .x = column - 1, .y = row - 1};
  }
  constexpr int key_release = 3;
  if (subfield(middle, 1, 1) == key_release) return std::nullopt;
  if (last == 'u') {
    const int text = subfield(middle, 2, 0) > 0 ? subfield(middle, 2, 0) : subfield(middle, 0, 1);
    return event_of_key_code(subfield(middle, 0, 0), subfield(middle, 1, 0), text);
  }
  if (last == '~' && field(middle, 0) == 27)
    return event_of_key_code(subfield(middle, 2, 0), field(middle, 1), -1);
  return pressed(last == '~' ? key_of_number(field(middle, 0)) : key_of_final_byte(last));
}

std::optional<TerminalEvent> event_of_string(std::string_view text) {
  if (!text.starts_with("]11;rgb")) return std::nullopt;
  const auto parts = split(text.substr(text.find(':') + 1), '/');
  // Luma weights: the eye finds green the brightest, and blue the dimmest.
  constexpr std::array weights{0.299, 0.587, 0.114};
  double brightness = 0;
  for (std::size_t index = 0; index < weights.size(); ++index) {
    const auto part = index < parts.size() ? intensity(parts[index]) : std::nullopt;
    if (!part) return std::nullopt;
    brightness += weights[index] * *part;
  }
  return TerminalEvent{brightness > 0.5 ? TerminalEvent::Kind::light_background
                                        : TerminalEvent::Kind::dark_background};
}

}  // namespace slidestop::curses
