#include "curses_screen.hpp"

#include <curses.h>

#include <algorithm>
#include <array>

#include "base/unicode.hpp"
#include "disputed_width.hpp"
#include "os/descriptor.hpp"
#include "terminfo.hpp"

namespace slidestop::curses {
namespace {

/// A direct-colour terminal takes RGB where others take one of the 256 colours.
int color_number(view::Ink ink) {
  if (!view::is_fixed(ink) || !has_direct_color()) return ink;
  // Numbers below 8, or for some terminals below 256, are still indexes, so add a trace of green.
  const int color = view::color_of(ink);
  return color < 0x100 ? color + 0x100 : color;
}

int color_pair(view::Style style) {
  if (style.ink == view::default_ink && style.paper == view::default_ink) return 0;
  // Colour starts with its first use, so that under NO_COLOR no colour code is ever sent.
  if (COLOR_PAIRS == 0) {
    start_color();
    use_default_colors();
  }
  return std::max(0, alloc_pair(color_number(style.ink), color_number(style.paper)));
}

/// Converts cells to ncurses characters. Caches the last colour pair, which neighbours often share.
class CellConverter {
 public:
  cchar_t operator()(const view::Cell& cell) {
    if (std::exchange(style_, cell.style) != cell.style) pair_ = color_pair(cell.style);
    highest_pair_ = std::max(highest_pair_, pair_);
    std::array<wchar_t, std::tuple_size_v<decltype(cell.glyph)> + 1> text{};
    std::ranges::copy(cell.glyph, text.begin());
    const attr_t attributes = (cell.style.bold ? A_BOLD : 0) | (cell.style.reverse ? A_REVERSE : 0);
    cchar_t character{};
    setcchar(&character, text.data(), attributes, 0, &pair_);
    return character;
  }

  int highest_pair() const { return highest_pair_; }

 private:
  view::Style style_{view::default_ink, view::default_ink};
  int pair_ = 0;
  int highest_pair_ = 0;
};

/// The bytes that draw one glyph and restore the cursor, so that its width cannot shift other text.
std::string isolated_glyph(Point place, const view::Cell& cell) {
  if (capability("rc").empty()) return "";
  const view::Style style = cell.style;
  std::string bytes =
      capability("sc") + with_parameters(capability("cup"), place.y, place.x) + capability("sgr0");
  if (style.bold) bytes += capability("bold");
  if (style.reverse) bytes += capability("rev");
  if (style.ink >= 0) bytes += with_parameters(capability("setaf"), color_number(style.ink));
  if (style.paper >= 0) bytes += with_parameters(capability("setab"), color_number(style.paper));
  for (const char32_t character : cell.glyph) {
    if (character != 0) bytes += to_utf8(character);
  }
  return bytes + capability("rc");
}

/// Writes a row to ncurses, with a placeholder for each glyph of disputed width. Returns the bytes
/// that draw those glyphs afterwards.
std::string put_row(const view::Canvas& canvas, int y, CellConverter& convert) {
  const int columns = canvas.size().columns;
  std::vector<cchar_t> row;
  row.reserve(columns);
  std::string disputed;
  for (int x = 0; x < columns; ++x) {
    const view::Cell& cell = canvas.at(x, y);
    if (cell.glyph[0] == 0) continue;
    const int width = x + 1 < columns && canvas.at(x + 1, y).glyph[0] == 0 ? 2 : 1;
    if (!has_disputed_width(cell, width)) {
      row.push_back(convert(cell));
      continue;
    }
    row.push_back(convert({{placeholder_for(cell)}, cell.style}));
    if (width == 2) row.push_back(convert({{U' '}, cell.style}));
    disputed += isolated_glyph({x, y}, cell);
  }
  mvwadd_wchnstr(stdscr, y, 0, row.data(), static_cast<int>(row.size()));
  return disputed;
}

}  // namespace

Result<std::unique_ptr<CursesScreen>> CursesScreen::open(const char* name, std::FILE* output,
                                                         std::FILE* input) {
  SCREEN* const opened = *name == 0 ? nullptr : newterm(name, output, input);
  if (opened == nullptr) {
    return failure(ErrorKind::unavailable, phrase("no description of this terminal is installed"));
  }
  auto curses = std::make_unique<CursesScreen>(opened, fileno(output));
  if (capability("cup").empty())
    return failure(ErrorKind::unavailable, phrase("this terminal cannot move its cursor"));
  return curses;
}

CursesScreen::CursesScreen(screen* opened, int output)
    : screen_(opened), input_pad_(newpad(1, 1)), output_(output) {
  cbreak();
  noecho();
  nonl();
  // `keypad` stays off: our decoder reads the escape sequences, so it needs their bytes.
  nodelay(input_pad_, true);
  typeahead(-1);  // Otherwise a refresh stops half way whenever a key is waiting.
  def_prog_mode();
  // Until the first endwin, ncurses flushes its output after every cursor movement.
  endwin();
}

CursesScreen::~CursesScreen() {
  leave();
  delwin(input_pad_);
  delscreen(screen_);
}

void CursesScreen::enter() {
  werase(stdscr);
  wrefresh(stdscr);  // After endwin, this is what sets the terminal up again.
  curs_set(0);
  send(capability("smkx"));
  shown_ = view::Canvas();
}

void CursesScreen::leave() {
  if (!is_entered()) return;
  // On a terminal with no alternate screen, the last frame would stay under the shell's prompt.
  werase(stdscr);
  wrefresh(stdscr);
  send(capability("rmkx"));
  endwin();
  if (capability("rmcup").empty()) send(capability("clear"));
}

// These use only ncurses' globals, but logically belong to this screen.
// NOLINTBEGIN(readability-convert-member-functions-to-static)
bool CursesScreen::is_entered() const { return !isendwin(); }

Size CursesScreen::size() const { return {COLS, LINES}; }

void CursesScreen::resize(Size size) { resize_term(size.rows, size.columns); }

// NOLINTEND(readability-convert-member-functions-to-static)

void CursesScreen::invalidate() {
  clearok(curscr, true);
  shown_ = view::Canvas();
}

void CursesScreen::show(const view::Canvas& canvas, std::optional<Point> caret) {
  if (canvas == shown_ && caret == shown_caret_) return;
  // Once the pairs run out, `alloc_pair` reuses the oldest, which may be on the screen.
  if (has_direct_color() && highest_pair_ > COLOR_PAIRS / 2) {
    reset_color_pairs();
    highest_pair_ = 0;
    redrawwin(stdscr);
  }
  shown_ = canvas;
  shown_caret_ = caret;

  // A disputed glyph may have spilled into the next cell, which ncurses cannot know.
  for (const int y : std::exchange(disputed_rows_, {})) wredrawln(stdscr, y, 1);

  CellConverter convert;
  std::string disputed_glyphs;
  for (int y = 0; y < canvas.size().rows; ++y) {
    const std::string in_row = put_row(canvas, y, convert);
    if (!in_row.empty()) disputed_rows_.push_back(y);
    disputed_glyphs += in_row;
  }
  highest_pair_ = std::max(highest_pair_, convert.highest_pair());
  leaveok(stdscr, !caret);
  if (caret) wmove(stdscr, caret->y, caret->x);

  send_if_ansi(begin_frame);
  // Before it clears the screen, ncurses does not reset colours that another program has left on.
  if (is_cleared(curscr)) send(capability("sgr0"));
  curs_set(caret ? 1 : 0);
  wrefresh(stdscr);
  send_if_ansi(disputed_glyphs.append(end_frame));
}

std::string CursesScreen::read_bytes() {
  constexpr std::size_t max_bytes = 4096;
  std::string bytes;
  while (bytes.size() < max_bytes) {
    const int byte = wgetch(input_pad_);
    if (byte == ERR) break;
    if (byte < KEY_MIN) bytes += static_cast<char>(byte);
  }
  return bytes;
}

void CursesScreen::send(std::string_view bytes) const { os::write_all(output_, bytes); }

void CursesScreen::send_if_ansi(std::string_view sequence) const {
  if (is_ansi()) send(sequence);
}

}  // namespace slidestop::curses
