#pragma once

#include "app/text/narrator.hpp"

namespace slidestop::cantstop::ui {

const wording::Narrator& narrator();

}  // namespace slidestop::cantstop::ui
