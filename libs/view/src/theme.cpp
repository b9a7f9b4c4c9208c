#include "view/theme.hpp"

namespace slidestop::view {
namespace {

using controller::Theme;

// The first sixteen colours are the user's to change; these two of the 256 are not.
constexpr Ink black = 16;
constexpr Ink white = 231;

constexpr Style bold(Ink ink, Ink paper = inherited_ink) { return {ink, paper, true}; }

constexpr SeatStyles seat(Ink color, Ink shade, Ink letter = black) {
  return {{color}, bold(letter, color), shade};
}

Palette dark_palette() {
  return {.has_shades = true,
          .base = {253, 234},
          .faint = {247},
          .bar = {253, 238},
          .key = bold(222),
          .window = {254, 236},
          .selected = bold(black, 253),
          .advice = {222},
          .good = {120},
          .bad = {210},
          .alert = bold(black, 215),
          .tower = bold(black, white),
          .dice = {{{black, 230}, {black, 153}}},
          .tiles = {238, 236},
          .lit_tiles = {23, 30},
          .seats = {seat(203, 131), seat(221, 58), seat(78, 65), seat(75, 67), seat(177, 97),
                    seat(215, 137)}};
}

Palette light_palette() {
  return {.has_shades = true,
          .base = {234, white},
          .faint = {241},
          .bar = {234, 252},
          .key = bold(19),
          .window = {234, 255},
          .selected = bold(white, 238),
          .advice = {90},
          .good = {22},
          .bad = {124},
          .alert = bold(black, 221),
          .tower = bold(white, 236),
          .dice = {{{black, 223}, {black, 153}}},
          .tiles = {254, 251},
          .lit_tiles = {230, 222},
          .seats = {seat(160, 217, white), SeatStyles{{94}, bold(black, 178), 186},
                    seat(28, 151, white), seat(26, 153, white), seat(91, 183, white),
                    SeatStyles{{130}, bold(black, 208), 216}}};
}

Palette high_contrast_palette() {
  Palette palette = dark_palette();
  palette.base = palette.window = {white, black};
  palette.faint = {253};
  palette.bar = {white, 236};
  palette.selected = bold(black, white);
  palette.key = palette.advice = bold(226);
  palette.good = bold(46);
  palette.bad = bold(217);
  palette.tiles = {black, 243};
  palette.lit_tiles = {18, 33};
  palette.seats = {seat(203, 124), seat(226, 100), seat(46, 28),
                   seat(51, 31),   seat(213, 127), seat(214, 130)};
  return palette;
}

/// After Okabe and Ito's colours, which stay apart with every common colour blindness.
Palette colour_blind_palette() {
  Palette palette = dark_palette();
  palette.good = {117};
  palette.bad = {215};
  palette.seats = {seat(202, 130), seat(228, 58), seat(36, 23),
                   seat(117, 67),  seat(175, 96), seat(214, 136)};
  return palette;
}

/// In the 8 or 16 named colours.
Palette basic_palette(bool light, bool has_bright) {
  enum : Ink { dark, red, green, yellow, blue, magenta, cyan, pale };
  const auto bright = [&](Ink ink) { return static_cast<Ink>(has_bright ? ink + 8 : ink); };
  const auto vivid = [&](Ink ink) { return light ? ink : bright(ink); };
  const Ink paper = light ? bright(pale) : Ink{dark};
  const Ink text = light ? Ink{dark} : Ink{pale};

  const auto basic_seat = [&](Ink ink) {
    const bool is_pale = (!light && has_bright) || ink == yellow || ink == green || ink == cyan;
    return SeatStyles{
        {light && ink == yellow ? text : vivid(ink), inherited_ink, !light && !has_bright},
        is_pale ? Style{dark, vivid(ink)} : bold(bright(pale), ink),
        ink};
  };
  return {.base = {text, paper},
          .faint = {text},
          .bar = {bright(pale), blue},
          .key = bold(bright(yellow)),
          .window = {text, paper},
          .selected = {paper, text},
          .advice = {light ? Ink{blue} : bright(yellow)},
          .good = {light ? Ink{blue} : bright(green)},
          .bad = bold(vivid(red)),
          .alert = {dark, bright(yellow)},
          .tower = {paper, vivid(text)},
          .dice = {{{dark, light ? bright(yellow) : bright(pale)}, {dark, bright(cyan)}}},
          .seats = {basic_seat(red), basic_seat(yellow), basic_seat(green),
                    basic_seat(light ? blue : cyan), basic_seat(magenta), basic_seat(yellow)}};
}

Palette colourless_palette() {
  constexpr Style plain{default_ink, default_ink};
  constexpr Style strong = plain.in_bold();
  constexpr Style reversed{default_ink, default_ink, false, true};
  Palette palette{.base = plain,
                  .faint = plain,
                  .bar = reversed,
                  .key = reversed.in_bold(),
                  .window = plain,
                  .selected = reversed,
                  .advice = strong,
                  .good = strong,
                  .bad = strong,
                  .alert = reversed.in_bold(),
                  .tower = reversed.in_bold(),
                  .dice = {reversed, reversed},
                  .seats = {}};
  palette.seats.fill({plain, strong});
  return palette;
}

}  // namespace

Palette palette_for(Theme theme, const Display& display) {
  const bool automatic = theme == Theme::automatic;
  if (display.colors < 8 || (automatic && display.prefers_no_color)) return colourless_palette();
  const bool light = automatic ? display.light_background : theme == Theme::light;
  if (display.colors < 256) return basic_palette(light, display.colors >= 16);
  if (theme == Theme::high_contrast) return high_contrast_palette();
  if (theme == Theme::colour_blind) return colour_blind_palette();
  return light ? light_palette() : dark_palette();
}

}  // namespace slidestop::view
