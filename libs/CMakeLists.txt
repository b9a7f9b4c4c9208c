add_subdirectory(rules)
add_subdirectory(engine)
add_subdirectory(os)
add_subdirectory(play)
add_subdirectory(words)
add_subdirectory(storage)

# A folder of these rooms joins the build once it is listed in its own CMakeLists.txt.
foreach(room commands menus controller view terminal plain runtime games/slide5 games/cantstop)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${room}/CMakeLists.txt)
    add_subdirectory(${room})
  endif()
endforeach()
