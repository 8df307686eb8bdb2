# Joins src/ into the single header:
#
#   cmake [-DOUTPUT=FILE] -P cmake/generate-header.cmake     (default: include/marrow.h)
#
# The public declarations come first, then the internal headers, then the sources, layer by layer.
# Each of our headers is written once, ahead of the first file that includes it and so outside that
# file's #if; its guard and the #include lines that name it are dropped.
cmake_minimum_required(VERSION 3.16)

get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}" DIRECTORY)
if(NOT OUTPUT)
  set(OUTPUT "${root}/include/marrow.h")
endif()

# Of anim/ and scene/, MARROW_LOAD_ONLY leaves out every file but these.
set(kept_by_load_only "^src/(anim/pose/(pose|sample|world|columns)|scene/(bulk|defaults|find))")

# Sets `text` to the file without includes of our own, and `needs` to the files that those name.
function(read_source path)
  file(READ "${path}" text)
  string(REPLACE "\r\n" "\n" text "${text}")
  get_filename_component(folder "${path}" DIRECTORY)
  set(needs "")
  string(REGEX MATCHALL "#include \"[^\"]+\"\n" lines "${text}")
  foreach(line IN LISTS lines)
    string(REGEX REPLACE "#include \"([^\"]+)\"\n" "\\1" name "${line}")
    foreach(candidate "${folder}/${name}" "${root}/src/${name}")
      if(EXISTS "${candidate}")
        get_filename_component(candidate "${candidate}" ABSOLUTE)
        list(APPEND needs "${candidate}")
        string(REPLACE "${line}" "" text "${text}")
        break()
      endif()
    endforeach()
  endforeach()
  if(text MATCHES "#ifndef ((MRW|MARROW_API)_[A-Z0-9_]+_H)\n")
    string(REPLACE "#ifndef ${CMAKE_MATCH_1}\n#define ${CMAKE_MATCH_1}\n" "" text "${text}")
    string(REGEX REPLACE "#endif[^\n]*\n*$" "" text "${text}")
  endif()
  set(text "${text}" PARENT_SCOPE)
  set(needs "${needs}" PARENT_SCOPE)
endfunction()

# Appends a file to the global property `joined`, after what it needs, unless it was written before.
function(join path)
  get_property(is_written GLOBAL PROPERTY "written ${path}")
  if(is_written)
    return()
  endif()
  set_property(GLOBAL PROPERTY "written ${path}" TRUE)
  read_source("${path}")
  foreach(need IN LISTS needs)
    join("${need}")
  endforeach()
  file(RELATIVE_PATH name "${root}" "${path}")
  if(NOT name MATCHES "^src/api/")
    string(PREPEND text "// ==== ${name}\n")
  endif()
  # A format's headers and sources vanish with its build switch.
  if(name MATCHES "^src/formats/([a-z]+)/")
    string(TOUPPER "${CMAKE_MATCH_1}" format)
    set(text "#ifndef MARROW_NO_${format}\n${text}#endif\n")
  endif()
  if(name MATCHES "^src/(anim|scene)/" AND NOT name MATCHES "${kept_by_load_only}")
    set(text "#ifndef MARROW_LOAD_ONLY\n${text}#endif\n")
  endif()
  set_property(GLOBAL APPEND_STRING PROPERTY joined "${text}\n")
endfunction()

# Moves what has been joined so far into a variable.
function(take variable)
  get_property(text GLOBAL PROPERTY joined)
  set_property(GLOBAL PROPERTY joined "")
  set(${variable} "${text}" PARENT_SCOPE)
endfunction()

set_property(GLOBAL PROPERTY "written ${root}/src/api/marrow.h" TRUE)
read_source("${root}/src/api/marrow.h")
set(header "${text}")
join("${root}/src/api/types.h")
take(types)
foreach(need IN LISTS needs)
  join("${need}")
endforeach()
take(declarations)
string(REPLACE "#define MARROW_H\n" "#define MARROW_H\n\n${types}" header "${header}")
string(REPLACE "// clang-format off\n// clang-format on\n" "${declarations}" header "${header}")

set(sources "")
foreach(layer base io geometry anim scene build passes formats)
  file(GLOB_RECURSE found "${root}/src/${layer}/*.c")
  list(APPEND sources ${found})
endforeach()
list(APPEND sources "${root}/src/load.c")
foreach(source IN LISTS sources)
  read_source("${source}")
  foreach(need IN LISTS needs)
    if(NOT need MATCHES "/src/formats/[a-z]+/")
      join("${need}")
    endif()
  endforeach()
endforeach()
foreach(source IN LISTS sources)
  join("${source}")
endforeach()
take(implementation)

file(READ "${root}/LICENSE" licence)
string(STRIP "${licence}" licence)
string(REGEX REPLACE "\r?\n" "\n// " licence "// ${licence}")
string(REPLACE "// \n" "//\n" licence "${licence}")

string(APPEND header "
#if defined(MARROW_IMPLEMENTATION) && !defined(MRW_SINGLE_HEADER)
#define MRW_SINGLE_HEADER

// Generated from src/ by cmake/generate-header.cmake. Make changes there.

${implementation}#endif // MARROW_IMPLEMENTATION

${licence}
")
string(REGEX REPLACE "\n\n\n+" "\n\n" header "${header}")
file(WRITE "${OUTPUT}" "${header}")
