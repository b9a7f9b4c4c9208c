# For users
add_subdirectory(cantstop)
add_subdirectory(slide5)

# For developers: Slide-5

# For developers: Can't Stop
add_subdirectory(cantstop-train)
add_subdirectory(cantstop-puzzles)
