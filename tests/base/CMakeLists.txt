slidestop_test(base phrase_test.cpp text_test.cpp)
slidestop_see_inside(base-test base rules)
