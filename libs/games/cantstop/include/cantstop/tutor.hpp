#pragma once

#include "play/tutor.hpp"

namespace slidestop::cantstop::ui {

const play::Tutor& tutor();

}  // namespace slidestop::cantstop::ui
