slidestop_script_test(man-pages man-pages)
foreach(shell bash fish zsh)
  slidestop_script_test(completions-${shell} completions ${shell})
endforeach()
slidestop_script_test(desktop desktop)
slidestop_script_test(service service)
slidestop_script_test(plays plays)
set_tests_properties(man-pages completions-bash completions-fish completions-zsh desktop service
                     PROPERTIES LABELS setup)

# Libraries built with a sanitizer do not link into a plain program.
if(NOT SLIDESTOP_SANITIZE)
  slidestop_script_test(installed installed ${PROJECT_BINARY_DIR})
  set_tests_properties(installed PROPERTIES LABELS setup ENVIRONMENT CXX=${CMAKE_CXX_COMPILER})
endif()

# The same source in this tree, so that the warnings and clang-tidy see it.
slidestop_tool(library-user user/main.cpp)
target_link_libraries(library-user PRIVATE SlideStop::engine)
