slidestop_test(view golden_test.cpp legibility_test.cpp sprite_test.cpp widgets_test.cpp)
target_link_libraries(view-test PRIVATE drivers)
slidestop_see_inside(view-test view)
