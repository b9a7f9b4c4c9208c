#pragma once

#include <vector>

#include "app/text/blocks.hpp"

namespace slidestop::cantstop::ui {

std::vector<app::Block> rules_page();

}  // namespace slidestop::cantstop::ui
