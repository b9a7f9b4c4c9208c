#include "plural_rule.hpp"

#include <array>

#include "base/text.hpp"

namespace slidestop::i18n {
namespace {

struct Operator {
  std::string_view sign;
  int binding;  ///< How tightly it holds its operands.
  bool (*test)(long long, long long);
};

// A sign that begins with another comes before it.
constexpr std::array<Operator, 9> operators{{
    {"||", 1, [](long long a, long long b) { return a != 0 || b != 0; }},
    {"&&", 2, [](long long a, long long b) { return a != 0 && b != 0; }},
    {"==", 3, [](long long a, long long b) { return a == b; }},
    {"!=", 3, [](long long a, long long b) { return a != b; }},
    {"<=", 4, [](long long a, long long b) { return a <= b; }},
    {">=", 4, [](long long a, long long b) { return a >= b; }},
    {"<", 4, [](long long a, long long b) { return a < b; }},
    {">", 4, [](long long a, long long b) { return a > b; }},
    {"%", 5, nullptr},
}};

struct Evaluation {
  std::string_view rest;
  long long n;

  bool take(std::string_view sign) {
    rest = trim(rest);
    if (!rest.starts_with(sign)) return false;
    rest.remove_prefix(sign.size());
    return true;
  }

  long long operand() {
    if (take("n")) return n;
    if (take("(")) {
      const long long inner = choice();
      take(")");
      return inner;
    }
    const std::string_view figures = rest.substr(0, rest.find_first_not_of("0123456789"));
    rest.remove_prefix(figures.size());
    return parse_number(figures).value_or(0);
  }

  long long chain(int loosest) {
    long long value = operand();
    for (const auto* next = operators.begin(); next != operators.end(); ++next) {
      while (next->binding >= loosest && take(next->sign)) {
        const long long right = chain(next->binding + 1);
        value = next->test != nullptr ? static_cast<int>(next->test(value, right))
                                      : value % std::max(right, 1LL);
        next = operators.begin();
      }
    }
    return value;
  }

  long long choice() {
    const long long condition = chain(1);
    if (!take("?")) return condition;
    const long long if_so = choice();
    take(":");
    const long long if_not = choice();
    return condition != 0 ? if_so : if_not;
  }
};

}  // namespace

long long plural_form(std::string_view rule, long long n) { return Evaluation{rule, n}.choice(); }

}  // namespace slidestop::i18n
