#pragma once

#include <hooke/scene/scene.hpp>

#include <optional>
#include <string>
#include <vector>

namespace coil {

/// A map, and how to play it.
struct Course {
    std::string file;
    hooke::LevelOptions options;
    std::string start = "start";      ///< An object's name or class, or X,Y as the editor shows them.
    std::optional<std::size_t> stage; ///< Its place in the campaign; empty for a map played by `--level`.
};

/// `--level`, and the flags that make up for what a map does not say.
std::vector<hooke::Flag> course_flags();

/// The course that the flags ask for, if any. Throws `Error`.
std::optional<Course> course_from(const hooke::Flags& flags);

/// Loads a course into `scene` and returns where the hero starts. Throws `Error` with all that the map lacks.
hooke::Vec2 load_course(hooke::Scene& scene, const Course& course);

} // namespace coil
