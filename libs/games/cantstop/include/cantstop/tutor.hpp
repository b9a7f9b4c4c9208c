#pragma once

#include "session/tutor.hpp"

namespace slidestop::cantstop::ui {

const play::Tutor& tutor();

}  // namespace slidestop::cantstop::ui
