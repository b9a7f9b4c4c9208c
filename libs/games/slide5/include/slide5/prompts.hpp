#pragma once

#include "plain/prompts.hpp"

namespace slidestop::slide5::ui {

const plain::Prompts& prompts();

}  // namespace slidestop::slide5::ui
