#pragma once

#include "plain/prompts.hpp"

namespace slidestop::cantstop::ui {

const plain::Prompts& prompts();

}  // namespace slidestop::cantstop::ui
