slidestop_test(rules
  cases_test.cpp)
target_link_libraries(rules-test PRIVATE rules)
