#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/advice.hpp"

// Figures and tables, as the commands print them.

namespace slidestop::cli {

using TextRows = std::vector<std::vector<std::string>>;

/// In columns: the first to the left, and the others to the right.
std::string table_text(const TextRows& rows);

/// CSV by RFC 4180, with text cells escaped so that a spreadsheet cannot take them for formulas.
std::string csv_text(const TextRows& rows);

/// "3.20 points" of the chance of winning, or "0.150 turns".
std::string loss_text(double loss, Scale scale);

/// "chance" or "turns", for --json.
std::string_view scale_name(Scale scale);

}  // namespace slidestop::cli
