# Writes the gallery's pages into `site`: each of `examples` with its title, its summary and its source.

# Sets `result` to a file's text, escaped for HTML.
function(read_as_html file result)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
    file(READ "${file}" text)
    string(REPLACE "&" "&amp;" text "${text}")
    string(REPLACE "<" "&lt;" text "${text}")
    string(REPLACE ">" "&gt;" text "${text}")
    set(${result} "${text}" PARENT_SCOPE)
endfunction()

function(append_listing file text)
    string(APPEND sections "<figure><figcaption>${file} <button hidden>Copy</button></figcaption>"
                           "<pre tabindex=\"0\"><code>${text}</code></pre></figure>\n")
    set(sections "${sections}" PARENT_SCOPE)
endfunction()

set(links "")
set(sections "")
foreach(name IN LISTS examples)
    read_as_html("${PROJECT_SOURCE_DIR}/${name}.cpp" source)
    string(REGEX MATCH "^// ([^:]*): ([^\n]*)" first_line "${source}")
    string(APPEND links "<a href=\"#${name}\">${CMAKE_MATCH_1}</a>\n")
    string(APPEND sections "<section data-name=\"${name}\">\n<p><strong>${CMAKE_MATCH_1}:</strong> ${CMAKE_MATCH_2}</p>\n")
    append_listing(${name}.cpp "${source}")
    if(source MATCHES "shader\\(\"([a-z_]+\\.glsl)\"")
        read_as_html("${PROJECT_SOURCE_DIR}/assets/${CMAKE_MATCH_1}" shader)
        append_listing(${CMAKE_MATCH_1} "${shader}")
    endif()
    string(APPEND sections "</section>\n")
endforeach()

configure_file(gallery/index.html "${site}/index.html" @ONLY)
configure_file(gallery/gallery.css "${site}/gallery.css" COPYONLY)
configure_file(gallery/gallery.js "${site}/gallery.js" COPYONLY)
