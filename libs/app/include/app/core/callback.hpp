#pragma once

#include <memory>
#include <utility>

namespace slidestop::menus {

template <typename Signature>
class Callback;

/// Like std::function, but its copies share one lambda. The menus and keys are hundreds of lambdas,
/// and as std::functions they would each lengthen the first build.
template <typename Returned, typename... Arguments>
class Callback<Returned(Arguments...)> {
 public:
  Callback() = default;

  template <typename Lambda>
  requires requires(const Lambda& lambda) { lambda(std::declval<Arguments>()...); }
  Callback(Lambda lambda)
      : lambda_(static_cast<void*>(new Lambda(std::move(lambda))), &destroy<Lambda>),
        call_(&call<Lambda>) {}

  explicit operator bool() const { return lambda_ != nullptr; }

  /// It must not be empty.
  Returned operator()(Arguments... arguments) const {
    return call_(lambda_.get(), std::forward<Arguments>(arguments)...);
  }

 private:
  template <typename Lambda>
  static Returned call(const void* lambda, Arguments... arguments) {
    return static_cast<Returned>(
        (*static_cast<const Lambda*>(lambda))(std::forward<Arguments>(arguments)...));
  }

  template <typename Lambda>
  static void destroy(void* lambda) {
    delete static_cast<Lambda*>(lambda);
  }

  std::shared_ptr<void> lambda_;
  Returned (*call_)(const void*, Arguments...) = nullptr;
};

}  // namespace slidestop::menus
