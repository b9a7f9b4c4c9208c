slidestop_test(base document_test.cpp phrase_test.cpp text_test.cpp)
slidestop_see_inside(base-test base rules)
