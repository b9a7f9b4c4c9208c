#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace slidestop::commands {

/// A value for --json. Its library is slow to compile, so only json.cpp sees that.
class Json {
 public:
  struct Member;

  Json();  ///< Null.
  Json(bool value);
  Json(int value);
  Json(std::uint64_t value);
  Json(double value);
  Json(std::string_view text);
  Json(const std::string& text) : Json(std::string_view(text)) {}
  Json(const char* text) : Json(std::string_view(text)) {}

  template <typename Inner>
  Json(const std::optional<Inner>& value) : Json(value ? Json(*value) : Json()) {}

  Json(Json&&) noexcept;
  ~Json();

  /// Its keys keep their order.
  static Json object(std::initializer_list<Member> members = {});
  static Json array();

  void set(std::string_view key, const Json& value);
  void add(const Json& item);

  /// On one line, with no newline.
  std::string text() const;

 private:
  struct Value;
  std::unique_ptr<Value> value_;
};

struct Json::Member {
  std::string_view key;
  const Json& value;
};

}  // namespace slidestop::commands
