cmake_minimum_required(VERSION 3.25)
project(LibraryUser LANGUAGES CXX)

find_package(SlideStop 1.0 REQUIRED)
add_executable(library-user main.cpp)
target_link_libraries(library-user PRIVATE SlideStop::rules SlideStop::engine)
