#pragma once

#include "session/tutor.hpp"

namespace slidestop::slide5::ui {

const play::Tutor& tutor();

}  // namespace slidestop::slide5::ui
