#pragma once

#include <string_view>

#include "view/sprite.hpp"

namespace slidestop::assets {
std::string_view sprites();
}

namespace slidestop::view {

/// A sprite that both games use, from assets/sprites.
inline Sprite shared_sprite(std::string_view name) { return find_sprite(assets::sprites(), name); }

}  // namespace slidestop::view
