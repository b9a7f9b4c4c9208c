slidestop_test(plain cantstop_test.cpp menus_test.cpp screen_reader_test.cpp slide5_test.cpp
               typed_games_test.cpp)
target_link_libraries(plain-test PRIVATE drivers)

slidestop_script_test(plain-counting counting)
