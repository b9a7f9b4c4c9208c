# Gives find_package(SlideStop) the targets SlideStop::rules and SlideStop::engine.
include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(Iconv)
find_dependency(Threads)
include("${CMAKE_CURRENT_LIST_DIR}/utf8proc.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/SlideStopTargets.cmake")
