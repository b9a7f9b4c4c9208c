slidestop_test(i18n catalogues_test.cpp keyboard_test.cpp language_test.cpp text_layout_test.cpp)
slidestop_see_inside(i18n-test i18n)
