# What version 1.0 offered. These tests only ever grow: a failure means that a promise is broken.
slidestop_test(released-library library_test.cpp)
target_link_libraries(released-library-test PRIVATE SlideStop::rules SlideStop::engine)

slidestop_script_test(released-commands commands)
slidestop_script_test(released-files files)
slidestop_script_test(released-home home)
