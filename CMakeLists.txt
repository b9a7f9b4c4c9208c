cmake_minimum_required(VERSION 3.25)
project(SlideStop VERSION 1.1.0 DESCRIPTION "Slide-5 and Can't Stop for the terminal" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)

find_package(Threads REQUIRED)
include(assets/cmake/toolchain.cmake)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.9 REQUIRED)
include(assets/cmake/utf8proc.cmake)
find_package(doctest QUIET)

option(BUILD_TESTING "Build the tests (needs doctest)" ${doctest_FOUND})
option(CMAKE_UNITY_BUILD "Compile each target as one file: a faster first build, slower edits" ON)
option(SLIDESTOP_TOOLS "Build the trainers, puzzle makers and benchmarks by default" OFF)
option(SLIDESTOP_WERROR "Treat warnings as errors" OFF)
set(SLIDESTOP_SANITIZE "" CACHE STRING "Sanitizers to build with: address,undefined or thread")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON) # Lets make compile the libraries side by side.

# Fused multiply-adds would make the engines play differently on different processors. GCC's note
# on passing vectors by value does not apply, since they never leave the code that inlines them.
add_compile_options(-ffp-contract=off -Wno-psabi ${standard_library_flags})
add_link_options(${standard_library_flags})
add_compile_definitions(_FILE_OFFSET_BITS=64) # A 32-bit system fails on large disks without it.
if(CMAKE_SIZEOF_VOID_P EQUAL 4)
  add_compile_definitions(_TIME_BITS=64) # Or its dates end in 2038.
endif()

if(SLIDESTOP_SANITIZE)
  add_compile_options(-fsanitize=${SLIDESTOP_SANITIZE} -fno-sanitize-recover=all -g1)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${SLIDESTOP_SANITIZE})
endif()

include(GNUInstallDirs)
include(assets/cmake/targets.cmake)

add_subdirectory(libs)
add_subdirectory(apps)

set(programs slide-stop slide5-tui cantstop-tui slide5 cantstop)
add_custom_target(programs)
add_dependencies(programs ${programs})

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()

include(assets/cmake/install.cmake)
include(assets/cmake/package.cmake)
