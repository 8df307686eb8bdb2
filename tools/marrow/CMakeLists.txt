file(GLOB_RECURSE command_sources CONFIGURE_DEPENDS *.c)
add_executable(marrow_command ${command_sources})
marrow_set_standards(marrow_command)
target_include_directories(marrow_command PRIVATE .)
target_link_libraries(marrow_command PRIVATE marrow::marrow $<TARGET_NAME_IF_EXISTS:marrow_decoders>
                      $<$<BOOL:${UNIX}>:m>)
set_target_properties(marrow_command PROPERTIES OUTPUT_NAME marrow
                      RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
