slidestop_test(plain cantstop_test.cpp listening_test.cpp places_test.cpp slide5_test.cpp)
target_link_libraries(plain-test PRIVATE drivers)

slidestop_script_test(plain-counting counting)
