# Each file here is a program, built as samples/NAME.
file(GLOB sample_sources CONFIGURE_DEPENDS *.c)
foreach(source IN LISTS sample_sources)
  get_filename_component(name "${source}" NAME_WE)
  add_executable(sample_${name} "${source}")
  marrow_set_standards(sample_${name})
  target_link_libraries(sample_${name} PRIVATE marrow::marrow $<$<BOOL:${UNIX}>:m>)
  set_target_properties(sample_${name} PROPERTIES OUTPUT_NAME ${name})
  if(WIN32 AND BUILD_SHARED_LIBS)
    # Windows looks for the DLL beside the program.
    set_target_properties(sample_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
  endif()
endforeach()

add_subdirectory(viewer)

if(NOT MARROW_BUILD_TESTS)
  return()
endif()

# Runs a sample in models/, and matches what it prints. CTest then ignores the exit status.
function(test_sample name expected sample)
  add_test(NAME sample_${name} COMMAND sample_${sample} ${ARGN}
           WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/models")
  set_tests_properties(sample_${name} PROPERTIES PASS_REGULAR_EXPRESSION "${expected}"
                       FAIL_REGULAR_EXPRESSION "Sanitizer|runtime error")
endfunction()

test_sample(load "1 meshes, 5 clips\n.*15 skinning matrices\n  hips .* 0.350\n" load character.glb)
test_sample(crossfade "0%: hilt -0.32  0.50  0.18, tip -0.94 .*50%: hilt -0.56  0.81 .*100%: hilt -0.38  1.07"
            crossfade character.glb)
set(landing "foot lands at z = [0-9.]+, its ankle 0.1[0-3] above the slope\n")
foreach(format glb dae mesh.xml)
  test_sample(character_${format} "^(left ${landing}right ${landing})+left ${landing}right [^=]*= 4.48"
              character character.${format})
endforeach()
test_sample(obj_format "34 vertices, 20 triangles, up to z = 1.8\n" obj_format house.obj)
test_sample(asset_test ": 0 faults" asset_test character.glb character.golden)
test_sample(asset_test_collada ": 0 faults" asset_test character.dae)
test_sample(asset_test_ogre ": 0 faults" asset_test character.mesh.xml)
test_sample(asset_test_changed "golden file at: +format \"collada\"\n.*: 1 faults"
            asset_test character.dae character.golden)
test_sample(asset_test_no_mesh "off the ground: wave" asset_test character.skeleton.xml)
