slidestop_library(slide5-tutor
  src/tutor/lessons.cpp
  src/tutor/narrator.cpp
  src/tutor/rules.cpp
  src/tutor/tactics.cpp
  src/tutor/tutor.cpp)
target_link_libraries(slide5-tutor PUBLIC words engine)

foreach(part plain scripts)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${part}/CMakeLists.txt)
    add_subdirectory(${part})
  endif()
endforeach()
