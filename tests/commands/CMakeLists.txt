slidestop_test(commands bot_test.cpp flags_test.cpp opening_test.cpp)
target_link_libraries(commands-test PRIVATE commands)

slidestop_test(script-commands
  child.cpp
  contest_test.cpp
  limits_test.cpp
  match_test.cpp
  people_test.cpp
  questions_test.cpp
  usage_test.cpp)
target_link_libraries(script-commands-test PRIVATE storage)
string(REPLACE "," "+" sanitizers "${SLIDESTOP_SANITIZE}")
target_compile_definitions(script-commands-test PRIVATE
                           PROGRAMS_FOLDER="${PROJECT_BINARY_DIR}/bin"
                           IS_SANITIZED=$<BOOL:${sanitizers}>)
add_dependencies(script-commands-test slide5 cantstop)
