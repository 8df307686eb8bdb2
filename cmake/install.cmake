# What `cmake --install` and `cpack` give: the library, the header, the decoders, the command with
# its man page, and the files for find_package and pkg-config. Nothing in them names the prefix, so
# it can be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(marrow_package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/marrow")
set(marrow_pkgconfig_dir "${CMAKE_INSTALL_LIBDIR}/pkgconfig")

install(TARGETS marrow EXPORT marrow INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(FILES "${marrow_header}" TYPE INCLUDE)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/doc/marrow" OPTIONAL)

install(TARGETS marrow_decoders EXPORT marrow INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(FILES adapters/marrow_decoders.h TYPE INCLUDE)
# Draco needs the C++ runtime, which a project in plain C would not link.
if(MARROW_DRACO_LIBRARY AND CMAKE_CXX_IMPLICIT_LINK_LIBRARIES)
  set(marrow_runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
  list(REMOVE_ITEM marrow_runtime "" ${CMAKE_C_IMPLICIT_LINK_LIBRARIES})
  foreach(library IN LISTS marrow_runtime)
    target_link_libraries(marrow_decoders INTERFACE "$<INSTALL_INTERFACE:${library}>")
  endforeach()
endif()

if(TARGET marrow_command)
  if(BUILD_SHARED_LIBS AND NOT DEFINED CMAKE_INSTALL_RPATH)
    file(RELATIVE_PATH marrow_bin_to_lib "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}")
    set_target_properties(marrow_command PROPERTIES INSTALL_RPATH
                          "$<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>/${marrow_bin_to_lib}")
  endif()
  install(TARGETS marrow_command)
  install(FILES tools/marrow/marrow.1 DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
endif()

# ---- find_package(marrow)

get_target_property(marrow_library_type marrow TYPE)
string(COMPARE EQUAL "${marrow_library_type}" STATIC_LIBRARY marrow_is_static)
configure_file(cmake/marrow-config.cmake.in marrow-config.cmake @ONLY)
write_basic_package_version_file(marrow-config-version.cmake VERSION ${marrow_version}
                                 COMPATIBILITY SameMajorVersion)
install(EXPORT marrow NAMESPACE marrow:: FILE marrow-targets.cmake DESTINATION "${marrow_package_dir}")
install(FILES "${PROJECT_BINARY_DIR}/marrow-config.cmake"
              "${PROJECT_BINARY_DIR}/marrow-config-version.cmake" DESTINATION "${marrow_package_dir}")

# ---- pkg-config

foreach(folder LIBDIR INCLUDEDIR)
  file(RELATIVE_PATH marrow_pc_${folder} "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig"
       "${CMAKE_INSTALL_FULL_${folder}}")
endforeach()
set(marrow_pc_cflags "")
foreach(switch IN LISTS marrow_switches)
  string(APPEND marrow_pc_cflags " -D${switch}")
endforeach()
set(marrow_pc_requires "")
if(marrow_needs_cjson)
  string(APPEND marrow_pc_requires " libcjson")
endif()
if(marrow_needs_libxml2)
  string(APPEND marrow_pc_requires " libxml-2.0")
endif()
# A static library always needs its dependencies, with or without `pkg-config --static`.
if(marrow_is_static)
  set(marrow_pc_links "Requires:${marrow_pc_requires}\nLibs: -L\${libdir} -lmarrow -lm")
else()
  set(marrow_pc_links "Libs: -L\${libdir} -lmarrow")
endif()
configure_file(cmake/marrow.pc.in marrow.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/marrow.pc" DESTINATION "${marrow_pkgconfig_dir}")

# ---- cpack

if(marrow_is_top_level)
  set(CPACK_PACKAGE_VERSION ${marrow_version})
  set(CPACK_PACKAGE_FILE_NAME "marrow-${marrow_version}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}")
  set(CPACK_SOURCE_IGNORE_FILES "/\\.git/" "^${PROJECT_SOURCE_DIR}/build[^/]*/")
  set(CPACK_VERBATIM_VARIABLES ON)
  if(WIN32)
    set(CPACK_GENERATOR ZIP)
  else()
    set(CPACK_GENERATOR TGZ)
  endif()
  set(CPACK_SOURCE_GENERATOR ${CPACK_GENERATOR})
  include(CPack)
endif()
