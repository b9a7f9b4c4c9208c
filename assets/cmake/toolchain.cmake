# Refuses a compiler that is too old, and sets `standard_library_flags` to what its library needs.
# assets/scripts/setup.sh makes the same check before it installs anything.

function(slidestop_try_toolchain result)
  set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} ${ARGN}")
  try_compile(${result} SOURCES ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/toolchain_check.cpp
              LINK_LIBRARIES Threads::Threads)
endfunction()

if(NOT SLIDESTOP_TOOLCHAIN_WORKS)
  slidestop_try_toolchain(SLIDESTOP_TOOLCHAIN_WORKS)
endif()
if(NOT SLIDESTOP_TOOLCHAIN_WORKS)
  # In libc++ 18 and 19, and so before Xcode 26, std::stop_token is behind this flag.
  set(standard_library_flags -fexperimental-library)
  slidestop_try_toolchain(SLIDESTOP_TOOLCHAIN_WORKS_WITH_FLAG ${standard_library_flags})
  if(NOT SLIDESTOP_TOOLCHAIN_WORKS_WITH_FLAG)
    message(FATAL_ERROR "${CMAKE_CXX_COMPILER} is too old for Slide & Stop, which needs g++ 12, "
                        "Xcode 16, or clang with libstdc++ 12 or libc++ 18.")
  endif()
endif()
