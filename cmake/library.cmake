# marrow::marrow, built from a header that is generated afresh; and marrow_parts, the same code
# compiled file by file, whose internal functions the tests can reach.

set(marrow_switches "")
foreach(switch NO_GLTF NO_COLLADA NO_OGRE NO_IMAGES NO_STDIO NO_SIMD LOAD_ONLY)
  if(MARROW_${switch})
    list(APPEND marrow_switches MARROW_${switch})
  endif()
endforeach()

# The language and the warnings of every target of ours.
function(marrow_set_standards target)
  set_target_properties(${target} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
  if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang" AND marrow_is_top_level AND NOT MSVC)
    target_compile_options(${target} PRIVATE -Wall -Wextra -pedantic -Wconversion -Wshadow
                           $<$<BOOL:${MARROW_WERROR}>:-Werror>)
    if(MINGW)
      # GCC holds `format(printf)` to Microsoft's old printf, though C99 gets one that knows %zu.
      target_compile_options(${target} PRIVATE -Wno-format)
    endif()
  endif()
endfunction()

function(marrow_set_up_library target)
  marrow_set_standards(${target})
  target_include_directories(${target} SYSTEM PRIVATE ${marrow_dependency_includes})
  target_link_libraries(${target} PRIVATE ${marrow_dependency_libraries})
  target_compile_definitions(${target} PUBLIC ${marrow_switches})
  # An engine's fast maths would remove the checks for numbers that are not finite.
  if(NOT marrow_is_top_level AND MSVC)
    target_compile_options(${target} PRIVATE /fp:precise)
  elseif(NOT marrow_is_top_level AND CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(${target} PRIVATE -fno-fast-math)
  endif()
endfunction()

file(GLOB_RECURSE marrow_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/*.c")
file(GLOB_RECURSE marrow_headers CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/*.h")

if(MARROW_SPLIT OR MARROW_BUILD_TESTS)
  set(marrow_part_sources ${marrow_sources})
  foreach(format gltf collada ogre)
    string(TOUPPER ${format} switch)
    if(MARROW_NO_${switch})
      list(FILTER marrow_part_sources EXCLUDE REGEX "/src/formats/${format}/")
    endif()
  endforeach()
  add_library(marrow_parts STATIC ${marrow_part_sources})
  marrow_set_up_library(marrow_parts)
  target_include_directories(marrow_parts PUBLIC src src/api)
  if(MARROW_EXACT_PIECES)
    target_compile_definitions(marrow_parts PRIVATE MRW_EXACT_PIECES=2048)
  endif()
endif()

if(MARROW_SPLIT)
  add_library(marrow::marrow ALIAS marrow_parts)
  return()
endif()

set(marrow_header "${PROJECT_BINARY_DIR}/include/marrow.h")
add_custom_command(
  OUTPUT "${marrow_header}"
  COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${marrow_header}" -P "${CMAKE_CURRENT_LIST_DIR}/generate-header.cmake"
  DEPENDS ${marrow_sources} ${marrow_headers} "${PROJECT_SOURCE_DIR}/LICENSE"
          "${CMAKE_CURRENT_LIST_DIR}/generate-header.cmake"
  COMMENT "Generating marrow.h"
  VERBATIM)
file(GENERATE OUTPUT "${PROJECT_BINARY_DIR}/marrow.c"
     CONTENT "#define MARROW_IMPLEMENTATION\n#include \"marrow.h\"\n")

add_library(marrow "${PROJECT_BINARY_DIR}/marrow.c" "${marrow_header}")
add_library(marrow::marrow ALIAS marrow)
marrow_set_up_library(marrow)
target_include_directories(marrow PUBLIC "$<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>")
set_target_properties(marrow PROPERTIES VERSION ${marrow_version} SOVERSION ${MARROW_ABI_VERSION})

if(BUILD_SHARED_LIBS AND (WIN32 OR CYGWIN))
  # The API has only functions, which callers can import without being told.
  target_compile_definitions(marrow PRIVATE "MARROW_API=__declspec(dllexport)")
elseif(BUILD_SHARED_LIBS)
  # All but the API is static, so a parent's hidden visibility would only leave nothing to call.
  set_target_properties(marrow PROPERTIES C_VISIBILITY_PRESET default)
elseif(NOT DEFINED CMAKE_POSITION_INDEPENDENT_CODE)
  # An engine is often a shared library itself.
  set_target_properties(marrow PROPERTIES POSITION_INDEPENDENT_CODE ON)
endif()
