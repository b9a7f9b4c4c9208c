#include "themes.hpp"

namespace slidestop::view {
namespace {

// The numbers here are 0xRRGGBB.

constexpr int darkest = 0x12141f;
constexpr int lightest = 0xffffff;

constexpr Style text(int ink) { return {rgb(ink)}; }
constexpr Style on(int ink, int paper) { return {rgb(ink), rgb(paper)}; }
constexpr Ramp ramp(int light, int body, int shade) { return {rgb(light), rgb(body), rgb(shade)}; }

constexpr SeatInks seat(Ramp piece, int muted, int name, int letter = darkest) {
  return {piece.light, piece.body, piece.shade,
          rgb(muted),  text(name), {rgb(letter), piece.body, true}};
}

}  // namespace

Palette true_dark_theme() {
  return {
      .has_256_colors = true,
      .has_color = true,
      .base = on(0xdfe3ee, 0x181b2c),
      .card = on(0xdfe3ee, 0x21253d),
      .raised = on(lightest, 0x2c3252),
      .bar = on(0xb4bad0, 0x10121d),
      .window = on(0xe8ebf4, 0x21253d),
      .selected = on(darkest, 0xffd479).in_bold(),
      .alert = on(lightest, 0xb3283c).in_bold(),
      .text = text(0xdfe3ee),
      .strong = text(lightest).in_bold(),
      .faint = text(0xa3aac4),
      .line = text(0x596084),
      .key = text(0xffd479).in_bold(),
      .advice = text(0x8fe0ee),
      .good = text(0x7fe3a0),
      .warning = text(0xffb870),
      .bad = text(0xff9a9a),
      .at_risk = on(darkest, lightest).in_bold(),
      .dice = {on(darkest, 0xffefcf), on(darkest, 0xbcdcff)},
      .sums = {text(0xffefcf), text(0xbcdcff)},
      .seats = {seat(ramp(0xffa9ab, 0xff6b72, 0xc2434f), 0x6b2f45, 0xff8a90),
                seat(ramp(0xffe9a3, 0xffc94d, 0xc99a33), 0x6b5a35, 0xffd066),
                seat(ramp(0xa5f2c6, 0x58d68f, 0x2f9c66), 0x235a4a, 0x6fe0a0),
                seat(ramp(0xaedaff, 0x5fb0ff, 0x3a7cc7), 0x27497d, 0x78bcff),
                seat(ramp(0xe6c4ff, 0xc58af5, 0x8d58bd), 0x503a7a, 0xd3a4fa),
                seat(ramp(0xffcb9e, 0xff9a4d, 0xc96a26), 0x70442e, 0xffab69)},
      .art = {.is_night = true,
              .is_smooth = true,
              .sky = {rgb(0x171b45), rgb(0x2c2e6c), rgb(0x553e80), rgb(0x8a528c)},
              .star = rgb(0xcdd3f5),
              .moon = rgb(0xfff4d1),
              .far_hills = rgb(0x62498a),
              .rock = ramp(0x6a76a8, 0x56618f, 0x454e7b),
              .snow = ramp(0xf4f7ff, 0xdfe6fb, 0xb4bfec),
              .grass = ramp(0x4fa37f, 0x24564c, 0x1a403b),
              .wood = ramp(0xdca868, 0x9a6534, 0x6e4526),
              .gold = ramp(0xffe9a8, 0xffcf4d, 0xd29a2a),
              .ghost = ramp(0xaab1cf, 0x8187a8, 0x5a6084),
              .table = ramp(0x2b3170, 0x232858, 0x141731),
              .felt = ramp(0x2a2f50, 0x252947, 0x161930),
              .well = ramp(0x2a3152, 0x222845, 0x1b1f38),
              .cursor = ramp(0x8b9af0, 0x5f6fd0, 0x4654ad),
              .tip = ramp(0xc79bf2, 0x8455c2, 0x4d3380),
              .at_risk = ramp(lightest, 0xf2f4fb, 0xb9bfd6),
              .dice = {ramp(0xfffaf0, 0xffefcf, 0xc9b68d), ramp(0xe3f1ff, 0xbcdcff, 0x7fa3cf)},
              .pip = rgb(darkest)},
  };
}

Palette true_light_theme() {
  return {
      .has_256_colors = true,
      .has_color = true,
      .base = on(0x272b3a, 0xfdfbf6),
      .card = on(0x272b3a, 0xf1ede3),
      .raised = on(darkest, 0xfff3cf),
      .bar = on(0x3a3f52, 0xe6e1d4),
      .window = on(0x272b3a, 0xf7f4ec),
      .selected = on(lightest, 0x2a62b8).in_bold(),
      .alert = on(lightest, 0xb3283c).in_bold(),
      .text = text(0x272b3a),
      .strong = text(darkest).in_bold(),
      .faint = text(0x5c6174),
      .line = text(0xa9a697),
      .key = text(0x2257a8).in_bold(),
      .advice = text(0x7a2f96),
      .good = text(0x1c6b3c),
      .warning = text(0x8a5200),
      .bad = text(0xb02334),
      .at_risk = on(lightest, 0x2b3045).in_bold(),
      .dice = {on(darkest, 0xffdfa8), on(darkest, 0xb5d8ff)},
      .sums = {text(0x8a5200), text(0x2257a8)},
      .seats = {seat(ramp(0xf58b8b, 0xd1343f, 0x92212d), 0xf8cfcd, 0xb02334, lightest),
                seat(ramp(0xffe58f, 0xf2b824, 0xb07f10), 0xfbeab4, 0x805c00),
                seat(ramp(0x6fcf94, 0x1f8049, 0x145a33), 0xc4e8cd, 0x1c6b3c, lightest),
                seat(ramp(0x82b8f7, 0x2a6bd1, 0x1c4791), 0xc6dcf8, 0x2257a8, lightest),
                seat(ramp(0xc79af0, 0x8742c2, 0x5c2a8a), 0xe3d0f5, 0x7333ab, lightest),
                seat(ramp(0xffbf8a, 0xf5862e, 0xb3571a), 0xfcdcc0, 0x9c4708)},
      .art = {.is_smooth = true,
              .sky = {rgb(0x7dbcf5), rgb(0xa9d6fa), rgb(0xd3ebfb), rgb(0xfdf0d9)},
              .star = rgb(lightest),
              .moon = rgb(0xffe27a),
              .far_hills = rgb(0xa3bfdb),
              .rock = ramp(0xcdb8a3, 0xb39c88, 0x968070),
              .snow = ramp(0xdbe7fa, 0xc9d6f0, 0xaebfe6),
              .grass = ramp(0xa8d672, 0x4a7d3a, 0x3a6630),
              .wood = ramp(0xe0b47c, 0xb58248, 0x86592d),
              .gold = ramp(0xffdf7e, 0xe8ae24, 0xb07f10),
              .ghost = ramp(0xd0d2da, 0xa2a6b5, 0x777c8f),
              .table = ramp(0xe6f3fc, 0xd3e8f7, 0x9fc2e0),
              .felt = ramp(0xfbf1da, 0xf6e9cb, 0xdfcba2),
              .well = ramp(0xfffdf8, 0xf4eee1, 0xe2d9c6),
              .cursor = ramp(0xe0f6fb, 0xbce9f2, 0x8fd6e6),
              .tip = ramp(0xf6e3fd, 0xe5b8f7, 0xbf7fdb),
              .at_risk = ramp(0x565d7a, 0x2b3045, darkest),
              .dice = {ramp(0xfff1d6, 0xffdfa8, 0xd1a964), ramp(0xe3f1ff, 0xb5d8ff, 0x7fa3cf)},
              .pip = rgb(darkest)},
  };
}

Palette true_colour_blind_theme() {
  Palette palette = true_dark_theme();
  palette.selected = on(darkest, 0xb5dcff).in_bold();
  palette.alert = on(darkest, 0xffb02e).in_bold();
  palette.key = text(0xb5dcff).in_bold();
  palette.advice = palette.warning = text(0xfff3a8);
  palette.good = text(0x86cdf7);
  palette.bad = text(0xffb02e);
  palette.seats = {seat(ramp(0xffa666, 0xe86a10, 0xa34800), 0x6b3c22, 0xffa666),
                   seat(ramp(0xfffab8, 0xf0e442, 0xb0a626), 0x5f5c30, 0xf0e442),
                   seat(ramp(0x6fdcbb, 0x00a87a, 0x007354), 0x14504a, 0x5fd6b3),
                   seat(ramp(0xb8e2fa, 0x56b4e9, 0x2f7fb0), 0x254a70, 0x86cdf7),
                   seat(ramp(0xf0bcd9, 0xcc79a7, 0x965278), 0x573a5c, 0xeaa8cd),
                   seat(ramp(0xffd98a, 0xe69f00, 0xa87300), 0x664d22, 0xffbd3d)};
  palette.art.sky = {rgb(0x121c42), rgb(0x1d3c6b), rgb(0x4a6a92), rgb(0xc9a377)};
  palette.art.far_hills = rgb(0x55618a);
  palette.art.grass = ramp(0x7d86ab, 0x3a4163, 0x2b304a);
  palette.art.tip = ramp(0xd0d2da, 0x73778a, 0x4c5063);
  return palette;
}

}  // namespace slidestop::view
