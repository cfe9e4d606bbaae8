# A package for find_package and pkg-config. It needs no Rust, and can be moved.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package "${CMAKE_INSTALL_LIBDIR}/cmake/springtail")
set(installed "${CMAKE_INSTALL_LIBDIR}/${library}")
if(NOT IS_ABSOLUTE "${installed}")
    set(installed "$<INSTALL_PREFIX>/${installed}")
endif()
target_link_libraries(springtail INTERFACE "$<INSTALL_INTERFACE:${installed}>")

install(FILES "${built}" DESTINATION "${CMAKE_INSTALL_LIBDIR}")
install(FILES include/springtail.h DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(FILES LICENSE-APACHE LICENSE-MIT DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/doc/springtail")
install(TARGETS springtail EXPORT springtail INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(EXPORT springtail NAMESPACE springtail:: FILE springtail-config.cmake DESTINATION "${package}")

write_basic_package_version_file(springtail-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/springtail-config-version.cmake" DESTINATION "${package}")

file(RELATIVE_PATH to_include "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
list(TRANSFORM trim PREPEND "-Wl," OUTPUT_VARIABLE trim_option)
configure_file(cmake/springtail.pc.in springtail.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/springtail.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
