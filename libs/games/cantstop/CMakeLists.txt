slidestop_library(cantstop-tutor
  src/tutor/lessons.cpp
  src/tutor/narrator.cpp
  src/tutor/rules_page.cpp
  src/tutor/thinking_lessons.cpp
  src/tutor/turn.cpp
  src/tutor/turn_words.cpp
  src/tutor/tutor.cpp)
target_link_libraries(cantstop-tutor PUBLIC words)

foreach(part plain scripts)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${part}/CMakeLists.txt)
    add_subdirectory(${part})
  endif()
endforeach()
