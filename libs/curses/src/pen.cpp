#include "pen.hpp"

#include "description.hpp"

namespace slidestop::terminal {
namespace {

// A terminal's description has no names for these two.
constexpr std::string_view bold_off = "\x1b[22m";
constexpr std::string_view reverse_off = "\x1b[27m";

/// A direct-colour terminal takes RGB where others take one of the 256 colours.
int color_number(int ink) {
  constexpr int cube_start = 16;
  constexpr int greys_start = 232;
  if (ink < cube_start || !has_direct_color()) return ink;
  if (ink >= greys_start) return (8 + 10 * (ink - greys_start)) * 0x010101;
  const auto level = [&](int place) {
    const int step = (ink - cube_start) / place % 6;
    return step == 0 ? 0 : 55 + 40 * step;
  };
  // The numbers below 8 stay the user's own colours, so black has to be a shade off.
  return ink == cube_start ? 0x010101 : level(36) << 16 | level(6) << 8 | level(1);
}

const std::string& color(std::array<std::string, 256>& known, const char* name, view::Ink ink) {
  std::string& sequence = known.at(ink);
  if (sequence.empty()) sequence = filled_in(capability(name), color_number(ink));
  return sequence;
}

/// Adds to a change of style that began at `start`. ESC [ 1 m and ESC [ 7 m become ESC [ 1 ; 7 m.
void join(std::string& bytes, std::size_t start, std::string_view next) {
  if (bytes.size() > start && bytes.back() == 'm' && next.starts_with("\x1b[") &&
      next.ends_with('m')) {
    bytes.back() = ';';
    next.remove_prefix(2);
  }
  bytes += next;
}

}  // namespace

Pen::Pen()
    : plain_(capability("sgr0")),
      bold_(capability("bold")),
      reverse_(capability("rev")),
      is_nimble_(is_ansi() && usable_colors() == 256) {}

void Pen::clean(std::string& bytes) {
  bytes += plain_;
  style_ = no_style;
}

void Pen::change_to(view::Style wanted, std::string& bytes) {
  const auto is_dropped = [](view::Ink now, view::Ink next) { return now >= 0 && next < 0; };
  const bool drops_attribute = (style_.bold && !wanted.bold) || (style_.reverse && !wanted.reverse);
  if (is_dropped(style_.ink, wanted.ink) || is_dropped(style_.paper, wanted.paper) ||
      (drops_attribute && !is_nimble_)) {
    clean(bytes);
  }
  const std::size_t start = bytes.size();
  if (wanted.bold != style_.bold) join(bytes, start, wanted.bold ? bold_ : bold_off);
  if (wanted.reverse != style_.reverse) join(bytes, start, wanted.reverse ? reverse_ : reverse_off);
  if (wanted.ink != style_.ink) join(bytes, start, color(inks_, "setaf", wanted.ink));
  if (wanted.paper != style_.paper) join(bytes, start, color(papers_, "setab", wanted.paper));
  style_ = wanted;
}

}  // namespace slidestop::terminal
