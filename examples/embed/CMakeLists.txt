# In your own project, start with: add_subdirectory(path/to/puzzle EXCLUDE_FROM_ALL)
add_executable(embed main.c)
target_link_libraries(embed PRIVATE puzzle::static ${PUZZLE_HOSTS_LUA})
