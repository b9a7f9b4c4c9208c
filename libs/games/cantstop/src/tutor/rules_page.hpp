#pragma once

#include <vector>

#include "words/page.hpp"

namespace slidestop::cantstop::ui {

std::vector<wording::Block> rules_page();

}  // namespace slidestop::cantstop::ui
