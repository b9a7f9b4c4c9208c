#include "base/result.hpp"

namespace slidestop {

Phrase Error::why() const { return cause.empty() ? verbatim(message) : cause; }

Error failure(ErrorKind kind, const Phrase& cause) { return {kind, cause.english(), cause}; }

Error game_is_over() { return failure(ErrorKind::out_of_order, phrase("the game is over")); }

void throw_absent() { throw std::bad_variant_access(); }

Result<>::Result() = default;
Result<>::Result(Error error) : error_(std::move(error)) {}
Result<>::Result(const Result&) = default;
Result<>::Result(Result&&) noexcept = default;
Result<>& Result<>::operator=(const Result&) = default;
Result<>& Result<>::operator=(Result&&) noexcept = default;
Result<>::~Result() = default;

}  // namespace slidestop
