# They need clang, with the libraries instrumented too. The script beside this file sets that up.
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
  foreach(name journals positions records settings)
    slidestop_tool(fuzz-${name} entry.cpp ${name}.cpp)
    target_link_libraries(fuzz-${name} PRIVATE storage)
    target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
  endforeach()
  target_include_directories(fuzz-journals PRIVATE ${PROJECT_SOURCE_DIR}/libs/storage/src)
endif()
