#pragma once

#include <hooke/camera/target.hpp>

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hooke {

/// One row of a path.
struct PathRow {
    double time = 0.0; ///< Seconds.
    Vec2 position{};
    float angle = 0.0F;              ///< Degrees that the game asks the camera to turn.
    float zoom = 1.0F;               ///< The zoom that the game asks for.
    float trauma = 0.0F;             ///< Added at this time.
    bool teleport = false;           ///< The row before holds until this time, and then the camera cuts.
    std::optional<bool> on_ground{}; ///< From here to the next row.

    bool operator==(const PathRow&) const = default;
};

/// Reads the text of a path CSV. Throws `Error` with `file_name`, the line, the cause and the mend.
///
/// Columns that a path does not have are passed over, and their names are put in `ignored`.
std::vector<PathRow> parse_path(std::string_view text, std::string_view file_name,
                                std::vector<std::string>* ignored = nullptr);

/// What a path says at one time.
struct PathMoment {
    Target target{};
    float angle = 0.0F;
    float zoom = 1.0F;
    std::size_t rows_reached = 0;
};

/// A scripted target. Its rows are joined by straight lines, and their angles by the shorter arc.
class Path {
public:
    /// Takes at least one row, in order of time, as `parse_path` gives them.
    explicit Path(std::vector<PathRow> rows);

    /// The path at `time` seconds. Before the first row and after the last, the target stands still.
    PathMoment at(double time) const;
    /// The rows.
    std::span<const PathRow> rows() const { return rows_; }

    /// Times this close count as the same, since files round them.
    static constexpr double tolerance = 1e-5;

private:
    bool is_on_ground_after(std::size_t row) const;

    std::vector<PathRow> rows_;
    std::vector<unsigned> teleports_; // up to and including each row
};

/// Reads a path CSV, and lists the columns that it ignores on standard error. Throws `Error`.
Path load_path(const std::filesystem::path& file);

} // namespace hooke
