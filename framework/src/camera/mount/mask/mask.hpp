#pragma once

#include <hooke/camera/mount.hpp>

#include "camera/mount/mask/trapezoids.hpp"
#include "camera/mount/nearby_walls.hpp"

#include <vector>

namespace hooke {

/// What is hidden of a view that reaches past walls: the walls' insides, and open space that is not joined to the eye's
/// within the view. The latter fades as it is joined or cut off.
class Mask {
public:
    Mask();

    /// Works out the mask for `area`, which holds every view up to this tick's, `dt` seconds after the last time.
    void update(const Box& area, Vec2 eye, const NearbyWalls& walls, float dt);
    /// Forgets what was hidden, so that nothing fades.
    void reset();
    /// Appends the triangles for `shown`. The edge fades out into the open over `softness` of its shorter side.
    void draw(const View& shown, float softness, const std::function<void(const MaskVertex&)>& add_corner) const;

private:
    struct Region {
        double largest_area = -1.0; // of its cells
        Vec2 inside{};
        bool is_wall = false;
        bool is_seen = false;
    };
    // The mask of one tick.
    struct Layer {
        Box area;
        Trapezoids trapezoids;
        std::vector<float> opacity; // of each cell
        std::vector<bool> is_wall;
        std::vector<Face> faces;

        float opacity_at(Vec2 point) const;
    };

    bool keep_seams();
    void classify(Vec2 eye, const Walls& walls);
    std::optional<float> earlier_opacity(const Trapezoids::Cell& cell) const;
    void draw_edge(const Face& face, const Box& view, float softness,
                   const std::function<void(const MaskVertex&)>& add_corner) const;

    Layer now_;
    Layer before_;
    bool has_before_ = false;
    std::vector<Region> regions_;
    std::vector<Segment> seams_; // of walls that have just gone: what they hid fades apart from the rest
    float seam_age_ = 0.0F;
    bool lost_a_wall_ = false;
    bool is_fading_ = false;
    std::uint64_t revision_ = 0;
};

} // namespace hooke
