slidestop_test(curses decoder_test.cpp)
slidestop_see_inside(curses-test curses)
