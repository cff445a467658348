# Defines `reference` and `reference_optimizer` if the spirv-val on PATH is SPIRV-Tools 2026's.
find_program(SPIRV_VAL spirv-val NO_CACHE)
if(SPIRV_VAL AND NOT TARGET reference)
  execute_process(COMMAND ${SPIRV_VAL} --version OUTPUT_VARIABLE spirv_val_version)
  if(spirv_val_version MATCHES "Tools v?2026")
    file(REAL_PATH ${SPIRV_VAL} spirv_val)
    cmake_path(GET spirv_val PARENT_PATH reference_bin)
    add_library(reference SHARED IMPORTED GLOBAL)
    set_target_properties(reference PROPERTIES
                          IMPORTED_LOCATION ${reference_bin}/../lib/libSPIRV-Tools-shared.so
                          INTERFACE_INCLUDE_DIRECTORIES ${reference_bin}/../include)
    add_library(reference_optimizer INTERFACE IMPORTED GLOBAL)
    target_link_libraries(reference_optimizer INTERFACE reference
                          ${reference_bin}/../lib/libSPIRV-Tools-opt.so)
  endif()
endif()
