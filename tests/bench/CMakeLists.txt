# The programs that scripts/bench times: one for each contestant, so that none inherits another's heap.
cmake_minimum_required(VERSION 3.16)
project(marrow_bench LANGUAGES C CXX)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_C_STANDARD 99)
set(CMAKE_CXX_STANDARD 17)

add_subdirectory(../.. marrow)
add_compile_options(-Wall -Wextra)

add_library(harness OBJECT programs/harness.c)

function(add_contestant source)
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} programs/${source})
  target_link_libraries(${name} PRIVATE harness ${ARGN})
endfunction()

add_executable(survey programs/survey.c)
target_link_libraries(survey PRIVATE marrow::marrow)

add_contestant(load_marrow.c marrow::marrow)
add_contestant(frame_marrow.c marrow::marrow)
add_contestant(crowd_marrow.c marrow::marrow)

find_package(LibXml2 REQUIRED)
add_contestant(load_bare.c LibXml2::LibXml2 "${MARROW_CJSON_LIBRARY}")
target_include_directories(load_bare SYSTEM PRIVATE "${MARROW_CJSON_INCLUDE_DIR}")

# The peers are optional. Those that were found are listed for the report.
find_package(PkgConfig REQUIRED)
set(peers "libxml2 ${LIBXML2_VERSION_STRING}")

pkg_check_modules(ASSIMP QUIET IMPORTED_TARGET assimp)
if(ASSIMP_FOUND)
  add_contestant(load_assimp.cpp PkgConfig::ASSIMP)
  # One from conda-forge needs the C++ library that lies beside it.
  target_link_directories(load_assimp PRIVATE ${ASSIMP_LIBRARY_DIRS})
  string(APPEND peers ", Assimp ${ASSIMP_VERSION}")
endif()

find_library(TINYGLTF_LIBRARY tinygltf)
if(TINYGLTF_LIBRARY)
  add_contestant(load_tinygltf.cpp "${TINYGLTF_LIBRARY}")
  string(APPEND peers ", tinygltf")
endif()

pkg_check_modules(OGRE QUIET IMPORTED_TARGET OGRE)
if(OGRE_FOUND)
  add_contestant(frame_ogre.cpp PkgConfig::OGRE)
  string(APPEND peers ", Ogre ${OGRE_VERSION}")
endif()

file(WRITE "${PROJECT_BINARY_DIR}/versions.txt"
     "${CMAKE_C_COMPILER_ID} C ${CMAKE_C_COMPILER_VERSION} (${CMAKE_BUILD_TYPE}), ${peers}")
