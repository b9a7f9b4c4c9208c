#include "view/palette.hpp"

#include <algorithm>

#include "themes.hpp"

namespace slidestop::view {
namespace {

/// The palette for terminals with 8 or 16 colours.
Palette basic_palette(bool light, bool has_bright) {
  enum : Ink { dark, red, green, yellow, blue, magenta, cyan, pale };
  const auto bright = [&](Ink ink) { return static_cast<Ink>(has_bright ? ink + 8 : ink); };
  const auto vivid = [&](Ink ink) { return light ? ink : bright(ink); };
  const Ink paper = light ? bright(pale) : Ink{dark};
  const Ink text = light ? Ink{dark} : Ink{pale};
  // Yellow, green and cyan cannot be read on white, nor can plain red on black.
  const auto text_style = [&](Ink ink) {
    const bool is_pale = ink == yellow || ink == green || ink == cyan;
    return Style{light && is_pale ? text : vivid(ink), inherited_ink, !light && !has_bright};
  };
  const auto seat = [&](Ink ink) {
    const bool is_pale = (!light && has_bright) || ink == yellow || ink == green || ink == cyan;
    const Style piece = is_pale ? Style{dark, vivid(ink)} : Style{bright(pale), ink, true};
    return SeatInks{vivid(ink), vivid(ink), ink, ink, text_style(ink), piece};
  };
  const Style base{text, paper};
  const Style accent = text_style(light ? blue : yellow);
  return {.has_color = true,
          .base = base,
          .card = base,
          .raised = base,
          .bar = light ? Style{dark, pale} : Style{bright(pale), blue},
          .window = base,
          .selected = light ? Style{bright(pale), blue, true} : Style{dark, bright(yellow)},
          .alert = {bright(pale), red, true},
          .text = {text},
          .strong = {vivid(text), inherited_ink, true},
          .faint = {text},
          .line = {text},
          .key = accent.in_bold(),
          .advice = text_style(light ? magenta : cyan),
          .good = text_style(light ? blue : green),
          .warning = text_style(yellow),
          .bad = text_style(red),
          .at_risk = {paper, vivid(text)},
          .dice = {{{dark, light ? bright(yellow) : bright(pale)}, {dark, bright(cyan)}}},
          .sums = {{{vivid(text)}, text_style(light ? blue : cyan)}},
          .seats = {seat(red), seat(yellow), seat(green), seat(light ? blue : cyan), seat(magenta),
                    seat(yellow)}};
}

Palette colourless_palette() {
  constexpr Style plain{default_ink, default_ink};
  constexpr Style strong = plain.in_bold();
  constexpr Style reversed{default_ink, default_ink, false, true};
  Palette palette{.base = plain,
                  .card = plain,
                  .raised = plain,
                  .bar = reversed,
                  .window = plain,
                  .selected = reversed,
                  .alert = reversed.in_bold(),
                  .text = plain,
                  .strong = strong,
                  .faint = plain,
                  .line = plain,
                  .key = strong,
                  .advice = strong,
                  .good = strong,
                  .warning = strong,
                  .bad = strong,
                  .at_risk = reversed.in_bold(),
                  .dice = {reversed, reversed},
                  .sums = {plain, plain}};
  palette.seats.fill({.name = plain, .piece = strong});
  return palette;
}

}  // namespace

Ink ArtPalette::sky_at(double depth) const {
  // The colours change faster towards the horizon.
  const double place = std::clamp(depth * depth, 0.0, 0.999);
  if (!is_smooth) return sky[static_cast<int>(4 * place)];
  const auto above = static_cast<int>(3 * place);
  return blend(sky[above], sky[above + 1], 3 * place - above);
}

Palette palette_for(session::Theme theme, const Display& display) {
  using session::Theme;
  const bool automatic = theme == Theme::automatic;
  if (display.colors < 8 || (automatic && display.prefers_no_color)) return colourless_palette();
  const bool light = automatic ? display.light_background : theme == Theme::light;
  if (display.colors < 256) return basic_palette(light, display.colors >= 16);
  if (theme == Theme::high_contrast) return high_contrast_theme();
  if (display.colors == true_colors) {
    if (theme == Theme::colour_blind) return true_colour_blind_theme();
    return light ? true_light_theme() : true_dark_theme();
  }
  if (theme == Theme::colour_blind) return colour_blind_theme();
  return light ? light_theme() : dark_theme();
}

}  // namespace slidestop::view
