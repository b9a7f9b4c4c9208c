#pragma once

#include <string>
#include <string_view>
#include <vector>

// Fitting text into columns. Widths are the terminal's cells, not bytes.

namespace slidestop::i18n {

/// Breaks at spaces, between ideographs, and within a word that is too long. A line never begins
/// with closing punctuation, and a no-break space holds its neighbours together.
std::vector<std::string> wrap(std::string_view text, int columns);

/// With "…" in place of what does not fit.
std::string shortened(std::string_view text, int columns);

/// The longest suffix that fits.
std::string_view fitting_suffix(std::string_view text, int columns);

/// Pads the text to `columns` with trailing spaces, or with leading ones if `to_the_right`.
std::string padded(std::string_view text, int columns, bool to_the_right = false);

/// Aligns the rows' cells in columns: the first to the left, the others to the right.
std::vector<std::string> tabulated(const std::vector<std::vector<std::string>>& rows);

}  // namespace slidestop::i18n
