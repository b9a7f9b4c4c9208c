#include "base/result.hpp"

namespace slidestop {

Phrase Error::why() const { return cause.empty() ? verbatim(message) : cause; }

Error failure(ErrorKind kind, const Phrase& cause) { return {kind, cause.english(), cause}; }

Error game_is_over() { return failure(ErrorKind::out_of_order, phrase("the game is over")); }

}  // namespace slidestop
