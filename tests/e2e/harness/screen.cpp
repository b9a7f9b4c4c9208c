#include "screen.hpp"

#include <vterm.h>

#include <array>

#include "base/unicode.hpp"

namespace slidestop::e2e {
namespace {

int note_mode(VTermProp property, VTermValue* value, void* user) {
  auto& modes = *static_cast<ScreenModes*>(user);
  if (property == VTERM_PROP_ALTSCREEN) modes.alternate_screen = value->boolean != 0;
  if (property == VTERM_PROP_CURSORVISIBLE) modes.hidden_cursor = value->boolean == 0;
  if (property == VTERM_PROP_MOUSE) modes.mouse = value->number != VTERM_PROP_MOUSE_NONE;
  return 1;
}

int color_of(const VTermColor& color) {
  if ((color.type & VTERM_COLOR_DEFAULT_MASK) != 0) return default_color;
  if (VTERM_COLOR_IS_INDEXED(&color)) return color.indexed.idx;
  return rgb_flag | color.rgb.red << 16 | color.rgb.green << 8 | color.rgb.blue;
}

}  // namespace

TerminalEmulator::TerminalEmulator(Size size)
    : size_(size), terminal_(vterm_new(size.rows, size.columns)) {
  static constexpr VTermScreenCallbacks callbacks = [] {
    VTermScreenCallbacks only_modes{};
    only_modes.settermprop = note_mode;
    return only_modes;
  }();
  vterm_set_utf8(terminal_, 1);
  VTermScreen* const screen = vterm_obtain_screen(terminal_);
  vterm_screen_set_callbacks(screen, &callbacks, &modes_);
  vterm_screen_enable_altscreen(screen, 1);
  vterm_screen_reset(screen, 1);
}

TerminalEmulator::~TerminalEmulator() { vterm_free(terminal_); }

std::string TerminalEmulator::take_sent() const {
  std::array<char, 256> sent{};
  return {sent.data(), vterm_output_read(terminal_, sent.data(), sent.size())};
}

std::string TerminalEmulator::feed(std::string_view output) {
  // libvterm garbles a character that is split between writes, so hold back a partial character.
  unfinished_ += output;
  std::size_t whole = unfinished_.size();
  while (whole > 0 && (unfinished_[whole - 1] & 0x80) != 0) --whole;
  for (std::string_view rest = std::string_view(unfinished_).substr(whole);
       !rest.empty() && take_character(rest);) {
    whole = unfinished_.size() - rest.size();
  }
  const std::size_t frame = unfinished_.rfind(frame_begins);
  if (unfinished_.find(frame_ends, frame) == std::string::npos) whole = std::min(whole, frame);
  vterm_input_write(terminal_, unfinished_.data(), whole);
  unfinished_.erase(0, whole);
  return take_sent();
}

void TerminalEmulator::resize(Size size) {
  size_ = size;
  vterm_set_size(terminal_, size.rows, size.columns);
}

ScreenModes TerminalEmulator::modes() const {
  // libvterm reveals these modes only through the bytes that it sends.
  ScreenModes modes = modes_;
  vterm_keyboard_key(terminal_, VTERM_KEY_UP, VTERM_MOD_NONE);
  modes.application_keys = take_sent().ends_with("OA");
  vterm_keyboard_start_paste(terminal_);
  modes.bracketed_paste = !take_sent().empty();
  return modes;
}

Point TerminalEmulator::cursor() const {
  VTermPos place{};
  vterm_state_get_cursorpos(vterm_obtain_state(terminal_), &place);
  return {place.col, place.row};
}

ScreenCell TerminalEmulator::at(int x, int y) const {
  VTermScreenCell cell{};
  vterm_screen_get_cell(vterm_obtain_screen(terminal_), {y, x}, &cell);
  std::string text = cell.chars[0] == 0 ? " " : "";
  for (const char32_t character : cell.chars) {
    if (character == 0 || character == UINT32_MAX) break;
    text += to_utf8(character);
  }
  return {text, color_of(cell.fg), color_of(cell.bg), cell.attrs.bold != 0,
          cell.attrs.reverse != 0};
}

std::string TerminalEmulator::row(int y) const {
  std::string text;
  for (int x = 0; x < size_.columns; ++x) text += at(x, y).text;
  return text;
}

std::string TerminalEmulator::text() const {
  std::string text;
  for (int y = 0; y < size_.rows; ++y) text += row(y) + '\n';
  return text;
}

std::optional<Point> TerminalEmulator::find(std::string_view text) const {
  for (int y = 0; y < size_.rows; ++y) {
    const std::string line = row(y);
    if (const auto index = line.find(text); index != std::string::npos) {
      return Point{display_width(line.substr(0, index)), y};
    }
  }
  return std::nullopt;
}

}  // namespace slidestop::e2e
