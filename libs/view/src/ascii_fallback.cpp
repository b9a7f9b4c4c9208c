#include "ascii_fallback.hpp"

#include "base/unicode.hpp"

namespace slidestop::view {
namespace {

struct AsciiFallback {
  char32_t ascii;
  std::u32string_view characters;
};

constexpr std::array<AsciiFallback, 32> fallbacks{{
    {U'<', U"←◂◄‹«"},  {U'>', U"→▸►›»"},
    {U'^', U"↑▲▴△"},   {U'v', U"↓▼▾"},
    {U'\\', U"╲↘↖"},   {U'/', U"╱↙↗"},
    {U'X', U"●"},      {U'O', U"○Ø"},
    {U'o', U"•øœ°"},   {U'.', U"·▁"},
    {U'*', U"★✓◆✦"},   {U'x', U"×✗╳"},
    {U'~', U"…≈"},     {U'-', U"─–—−╌┄☆"},
    {U'=', U"━═"},     {U'|', U"│┃║▌▐▏▎"},
    {U'#', U"█■▓▇▆▅"}, {U':', U"░▒┊┆╎"},
    {U'_', U"▂▃▄"},    {U'"', U"“”„▀"},
    {U'\'', U"‘’‚"},   {U' ', U"\u00a0\u202f"},
    {U'!', U"¡"},      {U'P', U"⚑⚐"},
    {U's', U"ß"},      {U'a', U"æ"},
    {U'A', U"Æ"},      {U'l', U"ł"},
    {U'L', U"Ł"},      {U'i', U"ı"},
    {U'd', U"đð"},     {U'+', U"✚◇□╭╮╰╯┌┐└┘├┤┬┴┼┏┓┗┛╔╗╚╝╪╫"},
}};

/// Accented Latin letters, punctuation, arrows, lines, blocks and shapes.
bool may_be_ambiguous(char32_t character) {
  return character < 0x300 ||
         (character >= 0x2010 && character < 0x2c00 && display_width(character) == 1);
}

}  // namespace

char32_t ascii_fallback(char32_t character, Glyphs glyphs) {
  if (character < 0x80 || glyphs == Glyphs::all) return character;
  if (glyphs == Glyphs::unambiguous && !may_be_ambiguous(character)) return character;
  for (const AsciiFallback& each : fallbacks) {
    if (each.characters.find(character) != std::u32string_view::npos) return each.ascii;
  }
  const char32_t base = base_character(character);
  return base >= U' ' && base < 0x7f ? base : U'?';
}

}  // namespace slidestop::view
