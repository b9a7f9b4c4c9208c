#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/advice.hpp"

// A review as words that read back to exactly the same values.

namespace slidestop {

std::string review_text(Review review);

/// Nullopt unless the text has all the fields of a review, and no more.
std::optional<Review> parse_review(Game game, std::string_view text);

}  // namespace slidestop
