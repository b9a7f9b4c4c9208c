#pragma once

#include <span>
#include <string>

#include "app/text/blocks.hpp"

namespace slidestop::cli {

/// A page of text and tables in English, for 80 columns. What follows a heading is set close.
std::string page_text(std::span<const app::Block> page);

}  // namespace slidestop::cli
