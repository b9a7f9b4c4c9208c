#pragma once

#include "words/narrator.hpp"

namespace slidestop::cantstop::ui {

const wording::Narrator& narrator();

}  // namespace slidestop::cantstop::ui
