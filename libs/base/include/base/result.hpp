#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <variant>

#include "base/phrase.hpp"

namespace slidestop {

enum class ErrorKind {
  bad_text,             ///< The text cannot be parsed.
  impossible_position,  ///< The position parses, but no game can reach it.
  illegal_action,       ///< The rules forbid the action in this position.
  out_of_order,         ///< An earlier call is needed, or the game is over.
  out_of_range,         ///< No such column, slot or player, or past a limit.
  newer_version,        ///< A later release wrote the file.
  unavailable,          ///< A file, the disk or another program failed.
  cancelled,            ///< The caller asked to stop.
};

struct Error {
  ErrorKind kind;
  std::string message;  ///< Names the cause, starts in lower case, and is safe to print.
  Phrase cause{};       ///< The message in translatable form. May be empty.

  /// `cause`, or `message` if `cause` is empty.
  Phrase why() const;

  bool operator==(const Error& other) const {
    return kind == other.kind && message == other.message;
  }
};

/// An error whose message is the cause in English.
Error failure(ErrorKind kind, const Phrase& cause);

Error game_is_over();

template <typename T = void>
class Result;

/// Success, or an error.
template <>
class [[nodiscard]] Result<void> {
 public:
  Result() = default;
  Result(Error error) : error_(std::move(error)) {}

  explicit operator bool() const { return !error_; }
  const Error& error() const { return error_.value(); }

 private:
  std::optional<Error> error_;
};

/// A value or an error. Accessing the one that is absent throws.
template <typename T>
class [[nodiscard]] Result {
 public:
  Result(T value) : content_(std::in_place_index<0>, std::move(value)) {}
  Result(Error error) : content_(std::in_place_index<1>, std::move(error)) {}

  explicit operator bool() const { return content_.index() == 0; }
  const T& operator*() const& { return std::get<0>(content_); }
  T& operator*() & { return std::get<0>(content_); }
  T operator*() && { return std::get<0>(std::move(content_)); }
  const T* operator->() const { return &**this; }
  T* operator->() { return &**this; }
  const Error& error() const { return std::get<1>(content_); }

 private:
  std::variant<T, Error> content_;
};

/// Stores a parsed value in `place`, or returns its error.
template <typename Value, typename Place>
Result<> assign(Place& place, const Result<Value>& value) {
  if (!value) return value.error();
  place = *value;
  return {};
}

}  // namespace slidestop
