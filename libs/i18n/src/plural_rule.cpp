#include "plural_rule.hpp"

#include <array>

#include "base/text.hpp"

namespace slidestop::i18n {
namespace {

struct Operator {
  std::string_view symbol;
  int precedence;  ///< Higher binds tighter.
  bool (*test)(long long, long long);
};

// A symbol comes before any that is its prefix, as `<=` before `<`.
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

struct RuleEvaluator {
  std::string_view rest;
  long long n;

  bool take(std::string_view symbol) {
    rest = trim(rest);
    if (!rest.starts_with(symbol)) return false;
    rest.remove_prefix(symbol.size());
    return true;
  }

  long long operand() {
    if (take("n")) return n;
    if (take("(")) {
      const long long inner = conditional();
      take(")");
      return inner;
    }
    const std::string_view numeral = rest.substr(0, rest.find_first_not_of("0123456789"));
    rest.remove_prefix(numeral.size());
    return parse_number(numeral).value_or(0);
  }

  long long binary_expression(int min_precedence) {
    long long value = operand();
    for (const auto* next = operators.begin(); next != operators.end(); ++next) {
      while (next->precedence >= min_precedence && take(next->symbol)) {
        const long long right = binary_expression(next->precedence + 1);
        value = next->test != nullptr ? static_cast<int>(next->test(value, right))
                                      : value % std::max(right, 1LL);
        next = operators.begin();
      }
    }
    return value;
  }

  long long conditional() {
    const long long condition = binary_expression(1);
    if (!take("?")) return condition;
    const long long if_true = conditional();
    take(":");
    const long long if_false = conditional();
    return condition != 0 ? if_true : if_false;
  }
};

}  // namespace

long long plural_form(std::string_view rule, long long n) {
  return RuleEvaluator{rule, n}.conditional();
}

}  // namespace slidestop::i18n
