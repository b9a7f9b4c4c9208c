#pragma once

#include "app/text/narrator.hpp"

namespace slidestop::slide5::ui {

const wording::Narrator& narrator();

}  // namespace slidestop::slide5::ui
