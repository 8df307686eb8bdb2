find_path(CMOCKA_INCLUDE_DIR cmocka.h REQUIRED)
find_library(CMOCKA_LIBRARY cmocka REQUIRED)
find_package(Threads REQUIRED)
set(MARROW_REFERENCE_DIR "${PROJECT_SOURCE_DIR}/../shared" CACHE PATH
    "Optional: holds corpus/, real models with reference poses, and tools/posecheck")

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
marrow_set_standards(test_support)
target_include_directories(test_support PUBLIC support)
target_include_directories(test_support SYSTEM PUBLIC "${CMOCKA_INCLUDE_DIR}" ${marrow_dependency_includes})
target_compile_definitions(test_support PUBLIC "SAMPLE_MODELS=\"${PROJECT_SOURCE_DIR}/samples/models\"")
target_link_libraries(test_support PUBLIC marrow_parts "${CMOCKA_LIBRARY}" Threads::Threads
                      ${marrow_dependency_libraries})

# A locale with a decimal comma, which the tests find through LOCPATH.
find_program(LOCALEDEF localedef)
if(LOCALEDEF AND NOT EXISTS "${CMAKE_CURRENT_BINARY_DIR}/de_DE")
  execute_process(COMMAND "${LOCALEDEF}" -i de_DE -f ISO-8859-1 "${CMAKE_CURRENT_BINARY_DIR}/de_DE"
                  OUTPUT_QUIET ERROR_QUIET)
endif()

# Each file is a program, and a test of its name.
file(GLOB test_sources CONFIGURE_DEPENDS unit/*.c formats/*.c)
foreach(source IN LISTS test_sources)
  get_filename_component(name "${source}" NAME_WE)
  add_executable(test_${name} "${source}")
  marrow_set_standards(test_${name})
  target_link_libraries(test_${name} PRIVATE test_support)
  if(name MATCHES "compress")
    target_link_libraries(test_${name} PRIVATE marrow_decoders)
  endif()
  add_test(NAME ${name} COMMAND test_${name})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT
    "MARROW_REFERENCE_DIR=${MARROW_REFERENCE_DIR};LOCPATH=${CMAKE_CURRENT_BINARY_DIR}")
  if(name MATCHES "^(gltf|collada|ogre|zip)")
    set_tests_properties(${name} PROPERTIES LABELS seeds)
  endif()
endforeach()

add_executable(test_released released/program.c)
marrow_set_standards(test_released)
target_link_libraries(test_released PRIVATE marrow::marrow $<$<BOOL:${UNIX}>:m>)
# Beside the library, where Windows looks for a DLL.
set_target_properties(test_released PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
add_test(NAME released COMMAND test_released character.glb character.golden
         WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/released")

if(CMAKE_C_FLAGS MATCHES "fuzzer-no-link")
  add_subdirectory(fuzz)
endif()

# Each script in command/ gets the command and the folder of sample models.
if(TARGET marrow_command AND NOT CMAKE_CROSSCOMPILING)
  find_package(Python3 REQUIRED)
  if(TARGET marrow_viewer)
    set(viewer $<TARGET_FILE:marrow_viewer>)
  endif()
  file(GLOB command_tests CONFIGURE_DEPENDS command/test_*.py)
  foreach(script IN LISTS command_tests)
    get_filename_component(name "${script}" NAME_WE)
    string(REPLACE test_ command_ name ${name})
    add_test(NAME ${name} COMMAND Python3::Interpreter -B "${script}")
    set_tests_properties(${name} PROPERTIES ENVIRONMENT
      "MARROW=$<TARGET_FILE:marrow_command>;MARROW_MODELS=${PROJECT_SOURCE_DIR}/samples/models;MARROW_VIEWER=${viewer}")
  endforeach()
endif()

# Reference poses of real models, where a copy lies beside the repository.
if(TARGET marrow_command AND EXISTS "${MARROW_REFERENCE_DIR}/corpus" AND NOT CMAKE_CROSSCOMPILING)
  get_target_property(decoders marrow_decoders COMPILE_DEFINITIONS)
  foreach(format gltf collada ogre ogre-binary)
    file(GLOB cases "${MARROW_REFERENCE_DIR}/corpus/${format}/cases*.jsonl")
    if(NOT decoders MATCHES DRACO OR NOT decoders MATCHES MESHOPTIMIZER)
      list(FILTER cases EXCLUDE REGEX "compressed[.]jsonl$")
    endif()
    add_test(NAME poses_${format} COMMAND Python3::Interpreter "${MARROW_REFERENCE_DIR}/tools/posecheck"
             run --tool $<TARGET_FILE:marrow_command> ${cases})
  endforeach()
endif()
