#pragma once

#include "play/tutor.hpp"

namespace slidestop::slide5::ui {

const play::Tutor& tutor();

}  // namespace slidestop::slide5::ui
