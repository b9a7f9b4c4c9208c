#include "plural_rule.hpp"

#include <array>

#include "base/text.hpp"

namespace slidestop::i18n {
namespace {

/// gettext computes without a sign, so `n - 2` wraps around.
using Number = unsigned long long;

struct Operator {
  std::string_view symbol;
  int precedence;  ///< Higher binds tighter.
  Number (*apply)(Number, Number);
};

// A symbol comes before any that is its prefix, as `<=` before `<`.
constexpr std::array<Operator, 13> operators{{
    {"||", 1, [](Number a, Number b) -> Number { return a != 0 || b != 0 ? 1 : 0; }},
    {"&&", 2, [](Number a, Number b) -> Number { return a != 0 && b != 0 ? 1 : 0; }},
    {"==", 3, [](Number a, Number b) -> Number { return a == b ? 1 : 0; }},
    {"!=", 3, [](Number a, Number b) -> Number { return a != b ? 1 : 0; }},
    {"<=", 4, [](Number a, Number b) -> Number { return a <= b ? 1 : 0; }},
    {">=", 4, [](Number a, Number b) -> Number { return a >= b ? 1 : 0; }},
    {"<", 4, [](Number a, Number b) -> Number { return a < b ? 1 : 0; }},
    {">", 4, [](Number a, Number b) -> Number { return a > b ? 1 : 0; }},
    {"+", 5, [](Number a, Number b) { return a + b; }},
    {"-", 5, [](Number a, Number b) { return a - b; }},
    {"*", 6, [](Number a, Number b) { return a * b; }},
    {"/", 6, [](Number a, Number b) { return b == 0 ? 0 : a / b; }},
    {"%", 6, [](Number a, Number b) { return b == 0 ? 0 : a % b; }},
}};

struct RuleEvaluator {
  std::string_view rest;
  Number n;

  bool take(std::string_view symbol) {
    rest = trim(rest);
    if (!rest.starts_with(symbol)) return false;
    rest.remove_prefix(symbol.size());
    return true;
  }

  Number operand() {
    if (take("!")) return operand() == 0 ? 1 : 0;
    if (take("n")) return n;
    if (take("(")) {
      const Number inner = conditional();
      take(")");
      return inner;
    }
    const std::string_view numeral = rest.substr(0, rest.find_first_not_of("0123456789"));
    rest.remove_prefix(numeral.size());
    return parse_number<Number>(numeral).value_or(0);
  }

  Number binary_expression(int min_precedence) {
    Number value = operand();
    for (const auto* next = operators.begin(); next != operators.end(); ++next) {
      while (next->precedence >= min_precedence && take(next->symbol)) {
        value = next->apply(value, binary_expression(next->precedence + 1));
        next = operators.begin();
      }
    }
    return value;
  }

  Number conditional() {
    const Number condition = binary_expression(1);
    if (!take("?")) return condition;
    const Number if_true = conditional();
    take(":");
    const Number if_false = conditional();
    return condition != 0 ? if_true : if_false;
  }
};

}  // namespace

long long plural_form(std::string_view rule, long long n) {
  return static_cast<long long>(RuleEvaluator{rule, static_cast<Number>(n)}.conditional());
}

}  // namespace slidestop::i18n
