#include "tools/formatting.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "i18n/text_layout.hpp"

namespace slidestop::cli {
namespace {

bool is_negative_number(std::string_view text) { return parse_number(text).value_or(0) < 0; }

std::string csv_cell(std::string_view text) {
  // A spreadsheet runs a cell that begins with one of these, unless an apostrophe comes first.
  const bool is_formula = text.find_first_of("=+-@") == 0 && !is_negative_number(text);
  std::string cell = is_formula ? "'" : "";
  for (const char letter : text) cell.append(letter == '"' ? 2 : 1, letter);
  return text.find_first_of("\",;") == std::string_view::npos ? cell : fmt::format("\"{}\"", cell);
}

}  // namespace

std::string table_text(const TextRows& rows) {
  std::string text;
  for (const std::string& line : i18n::tabulated(rows)) {
    text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  }
  return text;
}

std::string csv_text(const TextRows& rows) {
  std::string text;
  for (const auto& row : rows) {
    for (const std::string& cell : row) text += csv_cell(cell) + ',';
    text.replace(text.size() - 1, 1, "\r\n");
  }
  // Excel reads UTF-8 only after a byte-order mark. Other readers may trip on one, and ASCII needs
  // none.
  const bool is_ascii = std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
  return fmt::format("{}{}", is_ascii ? "" : "\ufeff", text);
}

std::string loss_text(double loss, Scale scale) {
  return scale == Scale::chance ? fmt::format("{:.2f} points", 100 * loss)
                                : fmt::format("{:.3f} turns", loss);
}

std::string_view scale_name(Scale scale) { return scale == Scale::chance ? "chance" : "turns"; }

}  // namespace slidestop::cli
