add_subdirectory(rules)
add_subdirectory(engine)
add_subdirectory(storage)
add_subdirectory(console)
