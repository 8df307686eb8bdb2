# The viewer calls OpenGL 3.3 directly, which on Windows would take a function loader.
find_package(glfw3 3.3 QUIET)
set(OpenGL_GL_PREFERENCE GLVND)
find_package(OpenGL QUIET)
find_path(MARROW_STB_WRITE_INCLUDE_DIR stb_image_write.h PATH_SUFFIXES stb)
if(WIN32 OR NOT glfw3_FOUND OR NOT OPENGL_FOUND OR NOT MARROW_STB_WRITE_INCLUDE_DIR)
  message(STATUS "Not building the viewer: it needs GLFW, OpenGL and stb_image_write, outside Windows")
  return()
endif()

file(GLOB viewer_sources CONFIGURE_DEPENDS *.c)
# It shares the command's flags, and its code for files of clips.
set(command "${PROJECT_SOURCE_DIR}/tools/marrow")
add_executable(marrow_viewer ${viewer_sources}
               "${command}/flags/flags.c" "${command}/flags/model_flags.c"
               "${command}/clip_file.c" "${command}/retarget_map.c")
target_include_directories(marrow_viewer PRIVATE "${command}")
marrow_set_standards(marrow_viewer)
set_target_properties(marrow_viewer PROPERTIES OUTPUT_NAME marrow-viewer
                      RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_include_directories(marrow_viewer SYSTEM PRIVATE "${MARROW_STB_WRITE_INCLUDE_DIR}")
target_link_libraries(marrow_viewer PRIVATE marrow::marrow marrow::decoders glfw OpenGL::GL m)
